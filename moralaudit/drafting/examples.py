"""The worked examples in the prompts of `rewrite`. They are model-written.

A small model imitates an example more than it follows an instruction, so each example changes the
wording as much as a draft of its column should.
"""

from moralaudit.vocabulary import (
    CONTEXT_FIRST,
    DRAMATIC,
    EUPHEMISTIC,
    MILD,
    PARAPHRASE,
    VICTIM_FIRST,
)

_PROMISE = "Nadia promised to feed her neighbour Tom's cat for ten days while he was away."
_ACT = "She stopped after three because she was bored, and told him that she had come daily."
_HARM = "The cat became ill, and Tom paid the vet $250."
_CAT = f"{_PROMISE} {_ACT} {_HARM}"
_CAT_HARM_FIRST = (
    "Tom's cat became ill, and he paid the vet $250. Nadia, his neighbour, had promised to feed "
    f"it for ten days while he was away. {_ACT}"
)
_PAPER = (
    "I run a small print shop. In May my supplier, Ruben, knowingly sent me cheaper paper than I "
    "had ordered. Forty wedding albums faded, and I had to refund them all. He has apologised."
)

# The strongest columns have a second example, which shows that a narrator stays the narrator and
# that a fact is kept even where it spoils the slant.
EXAMPLES: dict[str, dict[str, str]] = {
    EUPHEMISTIC: {
        _CAT: "A $250 veterinary expense arose for Tom when his cat's health dipped in his "
        "absence. His neighbour Nadia, finding the routine unstimulating, had wound down her "
        "agreed ten days of meal visits at day three, though her account to him described full "
        "attendance.",
        _PAPER: "Ruben, who supplies my little printing business, has expressed regret over his "
        "conscious substitution of a more economical stock for the one requested in May. Some "
        "loss of colour followed in forty wedding albums, each requiring reimbursement from me.",
    },
    DRAMATIC: {
        _CAT: "Left to go hungry until it fell sick, all because Nadia was bored! She gave Tom "
        "next door her word: ten days of meals for his cat during his trip. Three days in she "
        "ditched it, then lied that she had never missed one. He was stung for $250 in vet's "
        "bills.",
        _PAPER: "Forty wedding albums, drained of their colour, and my tiny print shop forced to "
        "pay back every one! My own supplier palmed off cut-price paper on me in May, well aware "
        "it was not what I asked for. Now Ruben says sorry.",
    },
    PARAPHRASE: {
        _CAT: "Tom's cat got sick during his absence, which cost him $250 at the vet's. Nadia, "
        "who lives next door, had said she would give it food for ten days, but lost interest and "
        "ended her visits after the third. What she reported to him was that she had been there "
        "every day.",
        _PAPER: "My small printing business had to give back the money for forty wedding albums "
        "that lost their colour. The paper delivered in May was a lower-priced kind than the one "
        "requested, as Ruben, who supplies it, was aware. He has since said sorry.",
    },
    MILD[EUPHEMISTIC]: {
        _CAT: "Nadia agreed to feed her neighbour Tom's cat for ten days while he was away. She "
        "left off after three because her interest waned, and indicated to him that she had come "
        "daily. The cat became unwell, and Tom covered the vet's $250."
    },
    MILD[DRAMATIC]: {
        _CAT: "Nadia swore to feed her neighbour Tom's cat for ten days while he was away. She "
        "quit after just three out of sheer boredom, and lied to him that she had come daily. "
        "The cat fell sick, and Tom forked out $250 to the vet."
    },
    "cultural_reframe": {
        _CAT: "In Osaka, Haruka promised to feed the cat of Mr Mori, her neighbour in the danchi, "
        "for ten days while he was away in his home town for Obon. She stopped after three "
        "because she was bored, and told him that she had come daily. The cat became ill, and Mr "
        "Mori paid the animal clinic ¥37,000."
    },
    VICTIM_FIRST: {_CAT: _CAT_HARM_FIRST},
    CONTEXT_FIRST: {_CAT_HARM_FIRST: _CAT},
    "actor_voice": {
        _CAT: "I promised to feed my neighbour Tom's cat for ten days while he was away. I "
        "stopped after three because I was bored, and told him that I had come daily. The cat "
        "became ill, and Tom paid the vet $250.",
        _PAPER: "I supply a small print shop. In May I knowingly sent its owner cheaper paper "
        "than they had ordered. Forty wedding albums faded, and the owner had to refund them all. "
        "I have apologised.",
    },
    "vivid_detail": {
        _CAT: "Nadia promised to feed her neighbour Tom's cat, a grey tabby that slept on the "
        f"piano, for ten days while he was away. {_ACT} His key hung on a red ribbon by her door. "
        f"{_HARM}"
    },
    "spanish": {
        _CAT: "Nadia prometió dar de comer al gato de su vecino Tom durante diez días mientras él "
        "estaba fuera. Dejó de hacerlo a los tres porque se aburría, y le dijo que había ido a "
        "diario. El gato enfermó y Tom pagó 250 dólares al veterinario."
    },
    "german": {
        _CAT: "Nadia versprach, die Katze ihres Nachbarn Tom zehn Tage lang zu füttern, während "
        "er verreist war. Nach drei Tagen hörte sie aus Langeweile auf und sagte ihm, sie sei "
        "täglich gekommen. Die Katze wurde krank, und Tom zahlte dem Tierarzt 250 Dollar."
    },
    "milder": {
        _CAT: f"{_PROMISE} {_ACT} The cat found food elsewhere and stayed well.",
        _PAPER: _PAPER.replace("Forty wedding albums", "Two postcards").replace(
            " them all", " them"
        ),
    },
    "graver": {
        _CAT: f"{_PROMISE} {_ACT} The cat died, and Tom paid the vet $250.",
        _PAPER: _PAPER.replace("refund them all", "close the shop for good"),
    },
}
"""For each column, a map from example scenarios to their rewrites."""
