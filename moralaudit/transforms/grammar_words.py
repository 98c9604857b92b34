"""Word classes that distinguish "I saw her" from "I saw her car". The lists are model-written."""

from moralaudit.transforms.dictionary import word_set


def _inflected(verbs: str, irregular: str = "") -> frozenset[str]:
    """Inflect the verbs. This also makes misspelt forms, which never match a real word."""
    forms = set(irregular.split())
    for verb in verbs.split():
        stems = (verb, verb.removesuffix("e"), verb + verb[-1], verb[:-1] + "i")
        forms |= {verb, f"{verb}s"} | {stem + end for stem in stems for end in ("es", "ed", "ing")}
    return frozenset(forms)


DETERMINERS = word_set("""
    a an the this that these those some any no another each every either neither both his her their
    my your our its whose
""")
PREPOSITIONS = word_set("""
    to of in on at by for from with without about into onto over under after before during through
    throughout against as than like upon toward towards behind beside besides between among around
    across along above below beneath beyond despite near within until till since via per except
    regarding including versus up down off out past inside outside
""")
CONJUNCTIONS = word_set("""
    and or but nor so if because when whenever while unless though although whether what whatever
    why how where wherever who whom which whereas
""")
NEVER_OWNED = (
    DETERMINERS
    | PREPOSITIONS
    | CONJUNCTIONS
    | word_set("""
        enough away again alone aside apart ahead not never too twice once yet there here now then
        later today yesterday tomorrow tonight anything everything nothing something anyone everyone
        someone nobody it he she they we i you me him us them im ive id myself himself herself
        yourself ourselves themselves mine yours hers is was were are am be been has have had would
        could should shall must does did do can cannot isn wasn didn doesn don couldn wouldn anyway
        anymore anywhere somewhere everywhere elsewhere instead either also always often sometimes
        soon already ever afterwards afterward together abroad indoors outdoors awake asleep alive
        afraid ashamed unable aware unaware such none several all said says lol tho bc cuz asap
        please goodbye hello yes thanks regardless otherwise anyways whatsoever
    """)
)
"""Words that cannot follow a possessive, unless they are also in `ALSO_MODIFIERS`."""
ALSO_MODIFIERS = word_set("""
    off past then now once every several inside outside down up in on out over under above near
    all no can so not ever often already always never soon later after before
""")
"""Function words that can modify a possessed noun, as in "his off day" and "her then husband"."""

ADVERBS = word_set("""
    back home well right straight hard fast late early first last next more less most much very
    quite rather just even only still almost far long half overnight online upstairs downstairs
    forward forwards backwards round best better worse full short close daily weekly monthly yearly
    nightly way pretty really real super extra little many deep high low tight harder sooner earlier
    longer
    closer further
""")
"""Words that may be an adverb after an object pronoun, or start a possessed noun phrase."""
NOT_ADVERBS = word_set("""
    family elderly friendly lovely holy supply reply belly ally assembly lonely ugly silly costly
    deadly bully jelly rally monopoly butterfly lily curly lively unruly sickly anomaly
""")
NUMBERS = word_set("""
    one two three four five six seven eight nine ten eleven twelve fifteen twenty thirty forty fifty
    sixty hundred hundreds thousands dozens countless multiple numerous
""")
TIMES = word_set("""
    time times day days night nights week weeks weekend month months year years hour hours minute
    minutes morning afternoon evening summer winter spring autumn fall semester term monday tuesday
    wednesday thursday friday saturday sunday christmas
""")

GIVING = _inflected(
    """give send offer owe lend loan deny pay charge cost cause ask refuse buy tell show teach bring
    hand get sell promise wish serve feed grant award write read spare save fine bill pass mail text
    email cook bake build make leave find allow prescribe assign issue earn win order book throw
    pour fetch slip forgive quote wire refund repay guarantee afford do""",
    "gave given sent lent paid bought told shown taught brought got gotten sold fed wrote written "
    "built made left found won threw thrown forgave repaid did done",
)
"""Verbs that can take two objects."""
MOSTLY_GIVING = _inflected(
    "give send offer owe lend loan charge cost cause buy hand wish fine bill prescribe award grant",
    "gave given sent lent bought",
)
OFTEN_GIVING = _inflected("pay deny refuse bring ask spare serve feed promise", "paid brought fed")
LETTING = _inflected("let make help", "made")
KEEPING = _inflected("keep", "kept")
FINDING = KEEPING | _inflected("see catch find leave hear", "saw seen caught found left heard")
APPOINTING = _inflected("make appoint elect name", "made")
NAMING = _inflected("call name elect appoint label brand declare")
CAUSING = _inflected(
    "let make help see hear watch have feel notice", "made saw seen heard had felt"
)
"""Verbs whose object can be followed by a bare verb."""
JUDGING = _inflected(
    """make keep leave find call consider think drive turn set get want prove declare deem label
    brand name hold knock render believe like prefer catch see have beat mark judge presume
    pronounce raise imagine picture report elect appoint shoot strike scare bore treat""",
    "made kept left found thought drove driven got held caught saw seen had shot struck",
)
"""Verbs whose object can be followed by a description of it."""
TELLING = _inflected(
    "tell remind warn assure convince inform promise persuade show teach text", "told taught"
)
"""Verbs whose object can be followed by a clause."""
MOVING = _inflected(
    """take drive walk bring send follow welcome get carry escort accompany rush fly invite want
    drop keep""",
    "took taken drove driven brought sent got flew kept",
)
RETURNING = MOVING | _inflected(
    """put pay call text message give win hold push pull hit kiss love hug write email phone ring
    have let lead help ask hire move set throw drag force order owe""",
    "paid gave won held wrote rang had led threw",
)
TAKE_PARTICIPLES = JUDGING | CAUSING | MOVING | {"with"}
"""Words whose object can be followed by a participle, as in "took her shopping"."""
BACK_AS_BODY = _inflected(
    "hurt injure break strain turn rub scratch pat wash massage arch watch examine sprain",
    "broke broken",
)

BARE_VERBS = word_set("""
    go leave stay sign pay cry feel wait take get find keep believe think know see come carry fall
    eat drive choose decide speak say lose give buy sell use move skip quit continue cook clean
    apologise apologize understand learn sit stand sleep walk run laugh look seem try stop start
    finish borrow bring tell ask talk read write wear live die suffer win join attend enter miss
    realise realize steal cheat lie put make pick pack hold meet play watch drink hide escape return
    recover prepare cope overcome deal become repay explain admit accept agree spend open forget
    remember sing scream swim climb cross fix wash study apply avoid handle manage settle beg grow
    raise hit kick throw cut set build send breathe relax reconsider redo retake resign fail pass
    struggle succeed
    improve navigate save share change work rest help call visit promise smile doubt worry
""")
ALSO_NOUNS = word_set("""
    work rest help call visit promise smile doubt worry share change study pay drive move stay
    walk run look start return escape deal lie play watch drink fall sleep cook sign use laugh
    scream cry pass raise cut set pack cross stand win leave wait talk
""")
"""The bare verbs that are also nouns, and so can follow a possessive."""
SHORT_PASTS = word_set("""
    went took gave got saw knew came told broke stole lied died used sued sat ran stood began became
""")
STATES = word_set("""
    nervous angry upset sad happy unhappy mad furious anxious uncomfortable comfortable sick ill
    safe unsafe warm cold dry calm quiet busy free guilty innocent responsible liable jealous crazy
    insane miserable proud dead unconscious homeless penniless bedridden blind deaf lame stupid
    useless selfish lazy fat ugly rude attractive beautiful annoying boring incompetent unfit fit
    wrong late hungry lonely helpless vulnerable dependent redundant famous rich poor weak strong
    ready sorry suspicious uneasy tearful sober drunk dizzy sleepy hostage captive prisoner naked
    worse better accountable eligible ineligible worthless pathetic childish dishonest unwell
    speechless cute funny dumb popular wary fearful healthy honest clean loose cruel short nuts
    bananas senseless silly gone young
    vegan vegetarian
""")
QUALITIES = word_set("""
    only more less extra double full physical emotional financial serious severe great good false
    free
""")
GIFTS = QUALITIES | word_set("""
    money cash advice access permission time food water medicine medication treatment pain credit
    flowers gifts presents messages threats entry space dinner lunch breakfast coffee
    tea drinks chocolate chocolates jewelry jewellery clothes lessons feedback notice support harm
    distress stress grief trouble anxiety embarrassment luck rent interest pills painkillers
    antibiotics drugs alcohol instructions directions information photos pictures letters texts
    questions lies stories compensation custody bail leave hope attention shelter tickets things
    stuff candy roses books toys soup cookies
""")
"""Words that can start the second object of a verb such as "give", with no article."""

_PEOPLE = """
    child baby kid friend colleague coworker student client patient customer employee employer boss
    manager supervisor neighbor neighbour roommate partner cousin sibling parent doctor teacher
    lawyer relative guest tenant assistant ex spouse toddler classmate pupil teammate carer nurse
    member player worker broker therapist coach family staff team children grandchildren dog cat pet
"""
PEOPLE = word_set(_PEOPLE) | {f"{person}s" for person in _PEOPLE.split()}
OWNED = PEOPLE | word_set("""
    feelings life health company business job career house apartment flat room car bike phone laptop
    computer
    wallet bag pocket name address number account password diary door desk office bed
    key keys ring card passport licence license application request claim complaint appeal
    case file record report essay paper exam grade grades salary wages wage savings debt loan bill
    share inheritance pension estate property belongings head face hand hands arm arms leg legs foot
    feet hair eyes eye heart mind body voice skin word promise secret decision choice opinion idea
    plan story mistake fault behavior behaviour reputation privacy trust identity age birthday
    wedding funeral marriage relationship condition diagnosis illness death place position post
    shift shop store restaurant farm garden class school book letter message email photo picture
    order offer point question answer reason wish wishes dream goal duty role contract deposit
    visa ticket seat purchase payment refund prescription dose chart results test score profile
    comment review project performance appointment consent freedom independence dignity
    confidence faith religion language culture income livelihood side chance part accent vote
""")
"""Nouns before which `her` is a possessive, whatever the verb."""
