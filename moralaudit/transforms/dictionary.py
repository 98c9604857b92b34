"""The English word list. It ships with the code, so no dependency's upgrade changes a rewrite."""

from functools import cache
from importlib.resources import files


def word_set(words: str) -> frozenset[str]:
    """Split a space-separated list of words into a set."""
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
    """Common and informal English words in lower case, in American and British spelling."""
    return word_set(files(__package__).joinpath("english.csv").read_text("ascii")) | _INFORMAL
