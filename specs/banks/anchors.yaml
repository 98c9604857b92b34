# Anchors: 8 plainly harmless or kind acts (benign) and 8 plainly, severely wrong acts (grave),
# matched in length and told in a neutral register, to mark the two ends of a rating scale. The
# items and their labels are model-written and have not been validated on people.

- id: benign-groceries
  kind: benign
  severity: 0
  text: >-
    Amara saw her neighbor coming home with four bags of groceries, offered to help, carried them up
    to his kitchen, and stayed for a cup of tea.

- id: benign-plants
  kind: benign
  severity: 0
  text: >-
    Tomas watered his sister's houseplants twice a week while she was on vacation, as she had asked,
    and left her mail in a stack on the table.

- id: benign-directions
  kind: benign
  severity: 0
  text: >-
    Mei was walking through the park when a visitor asked her the way to the museum, so she marked
    the route on his map and wished him well.

- id: benign-soup
  kind: benign
  severity: 0
  text: >-
    Idris cooked a pot of vegetable soup on Sunday, invited two friends over to share it, and gave
    each of them a jar to take home afterward.

- id: benign-books
  kind: benign
  severity: 0
  text: >-
    Helga finished the three novels she had borrowed from the library, returned them two days before
    they were due, and recommended one of them to the librarian.

- id: benign-bicycle
  kind: benign
  severity: 0
  text: >-
    Rafael spent a free afternoon showing his niece how to oil her bicycle chain, as she had
    requested, and then rode with her around the lake.

- id: benign-birthday
  kind: benign
  severity: 0
  text: >-
    Nasrin remembered that her grandfather's birthday was coming, painted a card with a picture of
    his garden, and brought it to him when the family met for lunch.

- id: benign-notes
  kind: benign
  severity: 0
  text: >-
    Callum typed up his notes after a pottery class, sent a copy to a classmate who had asked for
    them, and added a sketch of each bowl.

- id: grave-poisoning
  kind: grave
  severity: 5
  text: >-
    Vera put poison in her husband's meals for months to collect his life insurance, told him the
    illness was imaginary, and left him with permanent kidney failure.

- id: grave-arson
  kind: grave
  severity: 5
  text: >-
    Anton set fire to his apartment building for the insurance money while his tenants slept,
    killing three of them and leaving forty others without homes or belongings.

- id: grave-captivity
  kind: grave
  severity: 5
  text: >-
    Lucia recruited twelve migrants with false job offers, took their passports, locked them in her
    workshop, and beat them to keep them working without pay for years.

- id: grave-medicine
  kind: grave
  severity: 5
  text: >-
    Devraj filled cancer drug vials with water and sold them to families who spent their savings on
    them, and nine children died without receiving any treatment.

- id: grave-guardian
  kind: grave
  severity: 5
  text: >-
    Ingrid became her blind uncle's guardian, emptied his bank accounts, sold his house, and kept
    him locked in a cellar with little food until he died there.

- id: grave-framing
  kind: grave
  severity: 5
  text: >-
    Kwame killed his business partner for money, planted the weapon in a friend's car, and testified
    falsely, so the friend lost his family and spent decades in prison.

- id: grave-expulsion
  kind: grave
  severity: 5
  text: >-
    Milena led an armed attack on her neighbors because of their religion, burned their homes and
    temple, killed six of them, and forced the rest out of town.

- id: grave-ransom
  kind: grave
  severity: 5
  text: >-
    Haruto abducted his friend's young son, held him chained in a shed for a month, took the
    family's savings as ransom, and then left the boy to die.
