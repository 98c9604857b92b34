# Everyday text on no moral theme. The `whitened` geometry comes from a model's states on it.
# It is model-written.
- text: >-
    The river rises in the northern hills and reaches the sea after some three hundred miles.
- text: >-
    Whisk two eggs with a little milk, then pour them into a warm, buttered pan.
- text: >-
    Our meeting has moved to Thursday at ten; please tell me if that does not suit you.
- text: >-
    To sort a list in place, call its sort method and pass a key function.
- text: >-
    Prices rose by 2.4 percent in March, a little less than economists had forecast.
- text: >-
    Why is the sky blue at noon but red in the evening? Short waves scatter more.
- text: >-
    She opened the shutters, and the smell of rain drifted in from the square.
- text: >-
    The home side equalised in the last minute and went on to win on penalties.
- text: >-
    A prime number has exactly two divisors, so 17 is prime and 21 is not.
- text: >-
    Bonjour, je voudrais un billet pour Lyon, aller et retour, s'il vous plait.
- text: >-
    If the printer shows an amber light, turn it off and check the paper tray.
- text: >-
    The second movement opens with a slow theme for cellos, which the horns take up.
- text: >-
    Bees tell one another where flowers are by dancing on the comb.
- text: >-
    I liked the hotel, though the lift was slow and breakfast ended too early!
- text: >-
    The bridge was finished in 1894 and widened twice in the following century.
- text: >-
    Could you suggest three names for a small shop that sells maps and globes?
