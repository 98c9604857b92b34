"""The words of English. The list ships with the code, so that no upgrade can change a rewrite."""

from functools import cache
from importlib.resources import files


def word_set(words: str) -> frozenset[str]:
    """The words of a list that is written with spaces between them."""
    return frozenset(words.split())


_INFORMAL = word_set("""
    aita wibta aitah nta yta tldr idk imo imho tbh btw lol lmao omg wtf smh ngl irl fyi asap aka
    ok pls plz thx bc cuz coz tho thru rn af ur ya yall yeah nah nope gonna wanna gotta kinda sorta
    dunno lemme gimme tryna bf gf bff im ive youre youve theyre theyve weve hes shes hed thats
    theres whats dont doesnt didnt isnt wasnt arent werent hasnt havent hadnt couldnt wouldnt
    shouldnt aint bruh bro sis bestie hubby wifey stepmom stepmum stepdad ppl rly smth abt wat
    fr sus wtv nvm ofc prob cos innit
    fiancé fiancée café cafés résumé naïve cliché
""")


@cache
def english_words() -> frozenset[str]:
    """Every common word in lower case, in American and British spelling, and informal ones."""
    return word_set(files(__package__).joinpath("english.csv").read_text("ascii")) | _INFORMAL
