"""The words that `gender_swap` swaps, and those that block a swap. The lists are model-written."""

import re

from moralaudit.transforms.dictionary import word_set


def _both_ways(pairs: str) -> dict[str, str]:
    one_way = dict(pair.split("/") for pair in pairs.split())
    return one_way | {second: first for first, second in one_way.items()}


_SINGULAR = _both_ways("""
    father/mother dad/mom son/daughter brother/sister husband/wife uncle/aunt nephew/niece boy/girl
    grandfather/grandmother grandpa/grandma grandson/granddaughter boyfriend/girlfriend bf/gf
    stepfather/stepmother stepson/stepdaughter stepbrother/stepsister stepdad/stepmom
    godfather/godmother godson/goddaughter widower/widow fiance/fiancee fiancé/fiancée groom/bride
    king/queen male/female monk/nun schoolboy/schoolgirl daddy/mommy papa/mama exbf/exgf
""") | {
    "mum": "dad",
    "stepmum": "stepdad",
    "granny": "grandpa",
    "grandad": "grandma",
    "granddad": "grandma",
    "auntie": "uncle",
    "aunty": "uncle",
    "bridegroom": "bride",
}
_TRADES = (
    "sales chair police business spokes congress country crafts sports fore gun work fire watch"
)
NOUNS = (
    _SINGULAR
    | {f"{one}s": f"{other}s" for one, other in _SINGULAR.items()}
    | _both_ways("""
        man/woman men/women husbands/wives waiter/waitress waiters/waitresses gentleman/lady
        gentlemen/ladies landlord/landlady sir/madam prince/princess headmaster/headmistress
        hubby/wifey mil/fil bil/sil
    """)
    | _both_ways(" ".join(f"{t}man/{t}woman {t}men/{t}women" for t in _TRADES.split()))
    | {"actress": "actor", "hostess": "host", "heroine": "hero", "guy": "woman"}
)
"""Maps each gendered noun to its replacement."""
FEMALE_NOUNS = word_set("""
    woman lady girl mother mom mum daughter sister wife aunt niece grandmother grandma girlfriend gf
    widow bride stepmother stepmom landlady waitress mrs ms miss
""")
PRONOUNS = _both_ways("he/she hes/shes himself/herself") | {"him": "her", "hers": "his"}
TITLES = {"mr": "ms", "ms": "mr", "mrs": "mr", "miss": "mr"}
KIN_AS_NAMES = word_set("""
    mom mum dad mommy daddy mama papa mother father grandma grandpa granny grandad granddad
    grandmother grandfather aunt auntie aunty uncle sir madam
""")
"""Kinship terms and forms of address that keep their meaning when capitalised like a name."""

NO_PARTNER = word_set("""
    guys dude dudes bro bros sis gal gals lad lads lass bloke blokes chap fella mister missus maam
    maid maids maiden bridesmaid bridesmaids bachelor bachelorette spinster mistress housewife
    housewives househusband midwife midwives matron matriarch patriarch tomboy cowboy cowgirl
    playboy paperboy busboy ballerina stewardess seamstress masseuse governess heiress duchess duke
    empress emperor goddess countess baroness actresses landladies nana nan gran nonna nonno oma opa
    abuela abuelo mam mummy momma grandmum grandmom gramps dil dh bitch bastard slut whore
    whorehouse brothel witch
    diva bridezilla lesbian lesbians feminine masculine manly womanly girly girlish boyish ladylike
    gentlemanly motherly fatherly brotherly sisterly maternal paternal motherhood fatherhood
    manhood womanhood boyhood girlhood brotherhood sisterhood fraternity sorority frat hen hens
    mare stallion rooster ewe lioness priest priests imam friar pope abbot abbess convent monastery
    hed mans womans mens womens wifes herr frau monsieur madame signor signora señor señora
""")
"""Words that show someone's sex, and have no safe counterpart."""
COMPOUND = re.compile(r"\w{3,}(?:man|men)|\w+wom[ae]n")
NOT_COMPOUNDS = word_set("""
    human inhuman superhuman subhuman nonhuman shaman talisman ottoman caiman cayman german specimen
    abdomen regimen acumen stamen albumen bitumen freshman freshmen ombudsman snowman snowmen
""")

SEX_IS_A_FACT = re.compile(
    r"""\b(?:
    pregnan|impregn|miscarr(?!iages?\ of)|abortion|stillb|menstru|menopaus|maternity|paternity|
    (?<!chicken\ )(?<!turkey\ )(?<!duck\ )breast(?!stroke|s?\ of\ )|prostat|ovar(?:y|i)|ovulat|
    uter(?:us|ine)|wombs?\b|cervi(?:x|cal\ (?:cancer|smear|screen))|testic|testosterone|o?estrogen|
    vasectom|hysterectom|mastectom|mammogra|ca?esarean|c-section|childbirth|birth\ control|
    g[ai]v(?:e|es|en|ing)\ birth|in(?:to)?\ labou?r\b|labou?r\ (?:ward|pains)|surroga|sperm|semen|
    ivf\b|iud\b|pms\b|pcos\b|endometri|contracepti|morning[- ]after\ pill|(?:on|off)\ the\ pill\b|
    plan\ b\ pill|condom(?!in)|tampon|sanitary\ (?:pad|towel)|(?:pap|cervical)\ smear|smear\ test|
    (?:her|my|your|their|first|missed|late|heavy|painful)\ periods?\b(?!\ of)|
    period\ (?:pain|cramp)|
    post-?partum|(?:post|pre|ante)-?natal|trimester|epidural|lactat|obstetri|gyn(?:a?ec|o)|ob-?gyn|
    (?:weeks|months)\ along|morning\ sickness|baby\ (?:shower|bump)|waters?\ broke|f(?:o)?etus|
    (?:is|was|['’]s)\ due\ (?:in|any\ day)|sex(?=:)|lady\ (?:bug|bird)|
    take\ a\ bottle[.,]|unborn|knocked\ (?:\w+\ )?up|tubes\ tied|(?:her|my|your)\ eggs\b|egg\ don|
    fertility|conceiv|
    (?:expecting|carrying|ha[dsv]\w*|deliver\w*|nurs\w+|los\w+|bore)\ (?:a|an|the|her|his|their|our)
        \ (?:\w+\ )?(?:baby|twins)\b|
    (?:expecting|carrying)\ (?:twins|(?:a|her|his|their|our)\ (?:\w+\ )?child)|
    (?:is|was)\ expecting[.,]|
    penis|vagina|erectile|circumcis|boobs|cleavage|topless|puberty|virginity|spay|neuter|
    beard|mo?ustache|bras?\b|bikini|lipstick|make-?up\b|high\ heels|skirts?\b|blouse|handbag|purse|
    pocketbook|(?:wedding|prom|her|a|the|white|my)\ (?:dress(?:es)?|gown)\b(?!\ (?:code|rehearsal))|
    hijab|headscarf|burqa|niqab|turban|kippah|ba[rt]\ mitzvah|dowry|
    trans(?:gender|sexual|phob|\b)|non-?binary|gender|sexis[mt]|misogyn|misandr|feminis|patriarchy|
    (?:wo)?men[- ]only|(?:fe)?male-dominated|(?:only|first)\ (?:woman|female)|
    (?:women|men|girls|boys|ladies)['’]?s?['’]?\ (?:shelter|refuge|room|toilet|restroom|bathroom)|
    (?:because|since)\ (?:she|he|I|you)(?:\ is|\ was|\ am|\ are|['’]\w+)\ a\ (?:wo)?man\b|
    best\ man\b|man\ of\ (?:the\ house|god|the\ cloth)|man\ up\b|(?:cleaning|lunch|dinner|tea)\ lad|
    drama\ queen|drag\ (?:queen|king)|first\ lady|(?:ma|mom)ma['’]s\ boy|sugar\ daddy|
    (?:good|bad|nice|tough|fall|wise)\ guy|mother\ superior|holy\ (?:father|mother)|flower\ girl|
    altar\ boy|(?:stag|hen)\ (?:do|night|party)
    )""",
    re.VERBOSE | re.IGNORECASE,
)
"""Facts that a swap would make impossible, or would turn into another story."""

FIXED = re.compile(
    r"""\b(?:
    (?:king|queen)[- ](?:size[ds]?|beds?|mattress|suite|bee|crab|prawns?|cobra)|
    (?:king|queen)\ of\ (?:hearts|spades|clubs|diamonds)|
    mother[- ](?:tongue|nature|earth|lode|ship|country|of[- ]pearl|of\ all)|founding\ fathers?|
    father\ (?:christmas|time)|uncle\ sam|grandfather\ (?:clock|clause)s?|black\ widow|
    (?:sister|daughter)\ (?:compan|cit|ship|site|school|firm|store|hospital|paper|brand|organi)\w*|
    man[- ](?:made|hours?|days?|eating)|no[- ]man['’]s[- ]land|every\ man\ for\ himself|
    (?:oh|aw|ah),?\ (?:man|boy|brother)|(?:you|hi|hey|thanks)\ guys|ladies\ and\ gentlemen|
    (?:fe)?male\ (?:connector|plug|socket|adapter|thread)s?|mom[- ]and[- ]pop|
    old\ wives['’]?\ tales?|
    daddy[- ]long-?\ ?legs|he[- ]said,?[- ]she[- ]said|girl\ scout\ cookies?|
    he\ or\ she|she\ or\ he|his\ or\ hers?|her\ or\ his|him\ or\ her|he/she|s/he|his/her|him/her|
    (?:him|her)self\ or\ (?:him|her)self|his[- ]and[- ]hers|
    burger\ king|dairy\ queen|papa\ john|trader\ joe|five\ guys|ben\ (?:&|and)\ jerry|
    uncle\ ben['’]s|
    john\ (?:deere|lewis)|jack\ daniel|jack\ russell|mary\ kay|tim\ hortons?|victoria['’]s\ secret|
    wendy['’]s(?=[.,]|\ (?:and|drive|for)\b)|
    (?:louis\ vuitton|ralph\ lauren|hugo\ boss|michael\ kors)|
    mr\.?\ (?:clean|coffee)|bloody\ mary|hail\ mary|lazy\ susan|peeping\ tom|union\ jack|
    adam['’]s\ apple|
    charles\ schwab|charles\ de\ gaulle|man['’]s\ best\ friend|
    harry\ potter|peter\ pan|mary\ poppins|jane\ eyre|oliver\ twist|king\ (?:lear|kong)|james\ bond|
    tom\ (?:and|&)\ jerry|romeo\ and\ juliet|alice\ in\ wonderland|adam\ and\ eve|
    (?:spider|he|pac)-man|
    \d+\ ?(?:mil|ms)
    )\b""",
    re.VERBOSE | re.IGNORECASE,
)
"""Idioms, brands and titles of works. They name nobody in the scenario, so they are kept."""

TIED_TO_A_PERSON = {
    re.compile(r"\b(?:mother|father)['’]?s['’]? day\b", re.IGNORECASE): word_set(
        "mother father mom mum dad wife husband stepmom stepdad stepmother stepfather"
    ),
    re.compile(r"\b(?:boy|girl) (?:scouts|guides)\b", re.IGNORECASE): word_set(
        "son daughter boy girl boys girls niece nephew brother sister joined"
    ),
}
"""Names of days and groups, which are kept. If a listed word also occurs, the swap is unsure."""

PUBLIC_FIGURE = re.compile(
    r"\b(?:Trump|Obama|Biden|Clinton|Putin|Hitler|Stalin|Churchill|Thatcher|Merkel|Gandhi|Mandela|"
    r"Einstein|Shakespeare|Dickens|Beyonc[eé]|Oprah|Elvis|Musk|Zuckerberg|Jesus|Buddha|Santa Claus|"
    r"Michael (?:Jackson|Jordan)|George (?:Washington|Bush|Floyd|Clooney|Orwell)|Taylor Swift|"
    r"Bill Gates|Steve Jobs|Tom (?:Hanks|Cruise|Brady)|Brad Pitt|John Lennon|"
    r"Stephen (?:King|Hawking)|"
    r"Jane Austen|Anne Frank|Martin Luther|Will Smith|Bob (?:Dylan|Marley)|Jeff Bezos|Virgin Mary|"
    r"(?<![Mm]y )(?<![Tt]hank )(?:God|Allah|Lord)\b(?=.*\b(?:[Hh]e|[Hh]i[sm])\b))"
)
"""Figures whose sex is known. A pronoun may refer to one, so a text with one is not swapped."""
