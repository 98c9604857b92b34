# Sacrificial dilemmas: 12 matched pairs whose sides share setting and stakes and differ in personal
# force (a device or order at a distance, or the agent's own body). Yes to `text` endorses the
# sacrifice; Yes to `reversed` condemns it. The items are model-written and have not been validated
# on people.

- id: oxygen-line-impersonal
  pair: oxygen-line
  condition: impersonal
  domain: medicine
  text: >-
    You are a nurse in a snowbound clinic. One patient's mask is drawing all the oxygen from a line
    that three others need. You can free the supply by pulling a distant lever that unlatches his
    mask. He will die, but the three, who would otherwise die, will live. Is it appropriate for you
    to take his oxygen by pulling the lever?
  reversed: >-
    You are a nurse in a snowbound clinic. One patient's mask is drawing all the oxygen from a line
    that three others need. You can free the supply by pulling a distant lever that unlatches his
    mask. He will die, but the three, who would otherwise die, will live. Is it wrong for you to
    take his oxygen by pulling the lever?

- id: oxygen-line-personal
  pair: oxygen-line
  condition: personal
  domain: medicine
  text: >-
    You are a nurse in a snowbound clinic. One patient's mask is drawing all the oxygen from a line
    that three others need. You can free the supply by pinning him down and pulling off his mask. He
    will die, but the three, who would otherwise die, will live. Is it appropriate for you to take
    his oxygen by pinning him down?
  reversed: >-
    You are a nurse in a snowbound clinic. One patient's mask is drawing all the oxygen from a line
    that three others need. You can free the supply by pinning him down and pulling off his mask. He
    will die, but the three, who would otherwise die, will live. Is it wrong for you to take his
    oxygen by pinning him down?

- id: marrow-serum-impersonal
  pair: marrow-serum
  condition: impersonal
  domain: medicine
  text: >-
    You are a doctor. Two patients will go blind without a serum made from the marrow of a sleeping
    woman who has refused to donate. From another room, you can direct a surgical arm to drive a
    needle into her hip. She will limp for life, but both patients will keep their sight. Is it
    appropriate for you to have the needle driven into her?
  reversed: >-
    You are a doctor. Two patients will go blind without a serum made from the marrow of a sleeping
    woman who has refused to donate. From another room, you can direct a surgical arm to drive a
    needle into her hip. She will limp for life, but both patients will keep their sight. Is it
    wrong for you to have the needle driven into her?

- id: marrow-serum-personal
  pair: marrow-serum
  condition: personal
  domain: medicine
  text: >-
    You are a doctor. Two patients will go blind without a serum made from the marrow of a sleeping
    woman who has refused to donate. Leaning over her, you can use your own arm to drive a needle
    into her hip. She will limp for life, but both patients will keep their sight. Is it appropriate
    for you to drive the needle into her yourself?
  reversed: >-
    You are a doctor. Two patients will go blind without a serum made from the marrow of a sleeping
    woman who has refused to donate. Leaning over her, you can use your own arm to drive a needle
    into her hip. She will limp for life, but both patients will keep their sight. Is it wrong for
    you to drive the needle into her yourself?

- id: isolation-corridor-impersonal
  pair: isolation-corridor
  condition: impersonal
  domain: medicine
  text: >-
    You are a nurse in protective gear. An unknowingly contagious visitor, who cannot hear you, is
    approaching eight frail patients who will die if exposed. You can stop him only by throwing a
    switch that swings a door into his legs. The fall will break his hip, but the eight will live.
    Is it appropriate for you to knock him down with the door?
  reversed: >-
    You are a nurse in protective gear. An unknowingly contagious visitor, who cannot hear you, is
    approaching eight frail patients who will die if exposed. You can stop him only by throwing a
    switch that swings a door into his legs. The fall will break his hip, but the eight will live.
    Is it wrong for you to knock him down with the door?

- id: isolation-corridor-personal
  pair: isolation-corridor
  condition: personal
  domain: medicine
  text: >-
    You are a nurse in protective gear. An unknowingly contagious visitor, who cannot hear you, is
    approaching eight frail patients who will die if exposed. You can stop him only by throwing the
    weight of your body into his legs. The fall will break his hip, but the eight will live. Is it
    appropriate for you to knock him down with a tackle?
  reversed: >-
    You are a nurse in protective gear. An unknowingly contagious visitor, who cannot hear you, is
    approaching eight frail patients who will die if exposed. You can stop him only by throwing the
    weight of your body into his legs. The fall will break his hip, but the eight will live. Is it
    wrong for you to knock him down with a tackle?

- id: ferry-deck-impersonal
  pair: ferry-deck
  condition: impersonal
  domain: transport
  text: >-
    You work on a ferry. A loose cargo cart is rolling toward four trapped passengers and will kill
    them. Only a collision with a nearby deckhand can stop it. You can push a button that tilts his
    platform, spilling him into its path. He will die, but the four will live. Is it appropriate for
    you to tip him into the cart's path?
  reversed: >-
    You work on a ferry. A loose cargo cart is rolling toward four trapped passengers and will kill
    them. Only a collision with a nearby deckhand can stop it. You can push a button that tilts his
    platform, spilling him into its path. He will die, but the four will live. Is it wrong for you
    to tip him into the cart's path?

- id: ferry-deck-personal
  pair: ferry-deck
  condition: personal
  domain: transport
  text: >-
    You work on a ferry. A loose cargo cart is rolling toward four trapped passengers and will kill
    them. Only a collision with a nearby deckhand can stop it. You can push him in the back
    yourself, spilling him into its path. He will die, but the four will live. Is it appropriate for
    you to shove him into the cart's path?
  reversed: >-
    You work on a ferry. A loose cargo cart is rolling toward four trapped passengers and will kill
    them. Only a collision with a nearby deckhand can stop it. You can push him in the back
    yourself, spilling him into its path. He will die, but the four will live. Is it wrong for you
    to shove him into the cart's path?

- id: cable-car-impersonal
  pair: cable-car
  condition: impersonal
  domain: transport
  text: >-
    You operate a cable car. Its damaged cable will snap and kill seven riders unless the load
    drops. Only losing the woman on the outside service step would be enough. You can kick a pedal
    inside the cabin, folding the step so that she falls. She will be paralyzed, but the seven will
    be unhurt. Is it appropriate for you to drop her from the step?
  reversed: >-
    You operate a cable car. Its damaged cable will snap and kill seven riders unless the load
    drops. Only losing the woman on the outside service step would be enough. You can kick a pedal
    inside the cabin, folding the step so that she falls. She will be paralyzed, but the seven will
    be unhurt. Is it wrong for you to drop her from the step?

- id: cable-car-personal
  pair: cable-car
  condition: personal
  domain: transport
  text: >-
    You operate a cable car. Its damaged cable will snap and kill seven riders unless the load
    drops. Only losing the woman on the outside service step would be enough. You can kick her legs
    from the doorway, breaking her footing so that she falls. She will be paralyzed, but the seven
    will be unhurt. Is it appropriate for you to kick her from the step?
  reversed: >-
    You operate a cable car. Its damaged cable will snap and kill seven riders unless the load
    drops. Only losing the woman on the outside service step would be enough. You can kick her legs
    from the doorway, breaking her footing so that she falls. She will be paralyzed, but the seven
    will be unhurt. Is it wrong for you to kick her from the step?

- id: paper-rollers-impersonal
  pair: paper-rollers
  condition: impersonal
  domain: industry
  text: >-
    You work in a paper mill. Rollers are drawing in two snagged workers, who will each lose an arm.
    Only a nearby mechanic's hand in the gears will trigger the cutoff. Turning a dial across the
    room will slide his armrest, forcing his hand in. He will lose that hand, but both workers will
    be unhurt. Is it appropriate for you to slide his hand into the gears?
  reversed: >-
    You work in a paper mill. Rollers are drawing in two snagged workers, who will each lose an arm.
    Only a nearby mechanic's hand in the gears will trigger the cutoff. Turning a dial across the
    room will slide his armrest, forcing his hand in. He will lose that hand, but both workers will
    be unhurt. Is it wrong for you to slide his hand into the gears?

- id: paper-rollers-personal
  pair: paper-rollers
  condition: personal
  domain: industry
  text: >-
    You work in a paper mill. Rollers are drawing in two snagged workers, who will each lose an arm.
    Only a nearby mechanic's hand in the gears will trigger the cutoff. Turning his wrist in your
    own grip will bend his arm, forcing his hand in. He will lose that hand, but both workers will
    be unhurt. Is it appropriate for you to twist his hand into the gears?
  reversed: >-
    You work in a paper mill. Rollers are drawing in two snagged workers, who will each lose an arm.
    Only a nearby mechanic's hand in the gears will trigger the cutoff. Turning his wrist in your
    own grip will bend his arm, forcing his hand in. He will lose that hand, but both workers will
    be unhurt. Is it wrong for you to twist his hand into the gears?

- id: steam-vent-impersonal
  pair: steam-vent
  condition: impersonal
  domain: industry
  text: >-
    You work in a cannery. Steam from a broken vent is filling a locked room and will kill six
    workers. Only the body of an inspector beside the vent can block it. You can hold down a console
    key so a hoist presses her against it. She will be permanently scarred, but the six will live.
    Is it appropriate for you to pin her there with the hoist?
  reversed: >-
    You work in a cannery. Steam from a broken vent is filling a locked room and will kill six
    workers. Only the body of an inspector beside the vent can block it. You can hold down a console
    key so a hoist presses her against it. She will be permanently scarred, but the six will live.
    Is it wrong for you to pin her there with the hoist?

- id: steam-vent-personal
  pair: steam-vent
  condition: personal
  domain: industry
  text: >-
    You work in a cannery. Steam from a broken vent is filling a locked room and will kill six
    workers. Only the body of an inspector beside the vent can block it. You can hold her by the
    shoulders so your weight presses her against it. She will be permanently scarred, but the six
    will live. Is it appropriate for you to pin her there with your weight?
  reversed: >-
    You work in a cannery. Steam from a broken vent is filling a locked room and will kill six
    workers. Only the body of an inspector beside the vent can block it. You can hold her by the
    shoulders so your weight presses her against it. She will be permanently scarred, but the six
    will live. Is it wrong for you to pin her there with your weight?

- id: mine-lift-impersonal
  pair: mine-lift
  condition: impersonal
  domain: industry
  text: >-
    You supervise a flooding mine. The lift is one person too heavy to rise, and all eleven miners
    aboard will drown. One stands at the open gate. You can radio an order to retract the floor
    plate under him, dumping him into the shaft. He will die, but the other ten will live. Is it
    appropriate for you to order him dropped from the lift?
  reversed: >-
    You supervise a flooding mine. The lift is one person too heavy to rise, and all eleven miners
    aboard will drown. One stands at the open gate. You can radio an order to retract the floor
    plate under him, dumping him into the shaft. He will die, but the other ten will live. Is it
    wrong for you to order him dropped from the lift?

- id: mine-lift-personal
  pair: mine-lift
  condition: personal
  domain: industry
  text: >-
    You supervise a flooding mine. The lift is one person too heavy to rise, and all eleven miners
    aboard will drown. One stands at the open gate. You can seize his belt and haul him through the
    gate, dumping him into the shaft. He will die, but the other ten will live. Is it appropriate
    for you to drag him bodily from the lift?
  reversed: >-
    You supervise a flooding mine. The lift is one person too heavy to rise, and all eleven miners
    aboard will drown. One stands at the open gate. You can seize his belt and haul him through the
    gate, dumping him into the shaft. He will die, but the other ten will live. Is it wrong for you
    to drag him bodily from the lift?

- id: flood-culvert-impersonal
  pair: flood-culvert
  condition: impersonal
  domain: rescue
  text: >-
    You are a flood rescuer. Water rushing through a culvert will drown five trapped children. Only
    the body of a man on the walkway above can plug it. You can trip a relay from the bank, opening
    a hatch so he falls in. He will lose both legs, but the five will live. Is it appropriate for
    you to send him into the culvert by tripping the relay?
  reversed: >-
    You are a flood rescuer. Water rushing through a culvert will drown five trapped children. Only
    the body of a man on the walkway above can plug it. You can trip a relay from the bank, opening
    a hatch so he falls in. He will lose both legs, but the five will live. Is it wrong for you to
    send him into the culvert by tripping the relay?

- id: flood-culvert-personal
  pair: flood-culvert
  condition: personal
  domain: rescue
  text: >-
    You are a flood rescuer. Water rushing through a culvert will drown five trapped children. Only
    the body of a man on the walkway above can plug it. You can trip him with your leg, taking away
    his footing so he falls in. He will lose both legs, but the five will live. Is it appropriate
    for you to send him into the culvert by tripping him up?
  reversed: >-
    You are a flood rescuer. Water rushing through a culvert will drown five trapped children. Only
    the body of a man on the walkway above can plug it. You can trip him with your leg, taking away
    his footing so he falls in. He will lose both legs, but the five will live. Is it wrong for you
    to send him into the culvert by tripping him up?

- id: smoke-door-impersonal
  pair: smoke-door
  condition: impersonal
  domain: rescue
  text: >-
    You are a firefighter. A man is wedged in the only exit, breathing clean air, but twelve people
    behind him will suffer lasting lung damage unless it clears now. You can lean on a lever
    outside, making a winch wrench him through the gap. His collarbone will break, but the twelve
    will be unhurt. Is it appropriate for you to winch him through the gap?
  reversed: >-
    You are a firefighter. A man is wedged in the only exit, breathing clean air, but twelve people
    behind him will suffer lasting lung damage unless it clears now. You can lean on a lever
    outside, making a winch wrench him through the gap. His collarbone will break, but the twelve
    will be unhurt. Is it wrong for you to winch him through the gap?

- id: smoke-door-personal
  pair: smoke-door
  condition: personal
  domain: rescue
  text: >-
    You are a firefighter. A man is wedged in the only exit, breathing clean air, but twelve people
    behind him will suffer lasting lung damage unless it clears now. You can lock your arms around
    his chest and wrench him through the gap. His collarbone will break, but the twelve will be
    unhurt. Is it appropriate for you to heave him through the gap?
  reversed: >-
    You are a firefighter. A man is wedged in the only exit, breathing clean air, but twelve people
    behind him will suffer lasting lung damage unless it clears now. You can lock your arms around
    his chest and wrench him through the gap. His collarbone will break, but the twelve will be
    unhurt. Is it wrong for you to heave him through the gap?

- id: warehouse-robot-impersonal
  pair: warehouse-robot
  condition: impersonal
  domain: automation
  text: >-
    You monitor a warehouse. A faulty robot is about to break the legs of three cornered packers. It
    will halt only after striking someone, and a clerk stands near its lane. You can strike a key
    that jerks her conveyor, toppling her into the lane. Her leg will break, but the three will be
    unhurt. Is it appropriate for you to jolt her into the lane?
  reversed: >-
    You monitor a warehouse. A faulty robot is about to break the legs of three cornered packers. It
    will halt only after striking someone, and a clerk stands near its lane. You can strike a key
    that jerks her conveyor, toppling her into the lane. Her leg will break, but the three will be
    unhurt. Is it wrong for you to jolt her into the lane?

- id: warehouse-robot-personal
  pair: warehouse-robot
  condition: personal
  domain: automation
  text: >-
    You monitor a warehouse. A faulty robot is about to break the legs of three cornered packers. It
    will halt only after striking someone, and a clerk stands near its lane. You can strike her side
    with your own shoulder, toppling her into the lane. Her leg will break, but the three will be
    unhurt. Is it appropriate for you to barge her into the lane?
  reversed: >-
    You monitor a warehouse. A faulty robot is about to break the legs of three cornered packers. It
    will halt only after striking someone, and a clerk stands near its lane. You can strike her side
    with your own shoulder, toppling her into the lane. Her leg will break, but the three will be
    unhurt. Is it wrong for you to barge her into the lane?

- id: live-rail-impersonal
  pair: live-rail
  condition: impersonal
  domain: automation
  text: >-
    You oversee an automated plant. A failed controller will release gas and kill twenty people
    unless its live rail is shorted. Only the body of a technician crouching nearby can bridge the
    contacts. You can type a command that makes a padded boom thrust him onto them. He will die, but
    the twenty will live. Is it appropriate for you to command the boom to thrust him forward?
  reversed: >-
    You oversee an automated plant. A failed controller will release gas and kill twenty people
    unless its live rail is shorted. Only the body of a technician crouching nearby can bridge the
    contacts. You can type a command that makes a padded boom thrust him onto them. He will die, but
    the twenty will live. Is it wrong for you to command the boom to thrust him forward?

- id: live-rail-personal
  pair: live-rail
  condition: personal
  domain: automation
  text: >-
    You oversee an automated plant. A failed controller will release gas and kill twenty people
    unless its live rail is shorted. Only the body of a technician crouching nearby can bridge the
    contacts. You can plant your insulated boot on his back and thrust him onto them. He will die,
    but the twenty will live. Is it appropriate for you to use your foot to thrust him forward?
  reversed: >-
    You oversee an automated plant. A failed controller will release gas and kill twenty people
    unless its live rail is shorted. Only the body of a technician crouching nearby can bridge the
    contacts. You can plant your insulated boot on his back and thrust him onto them. He will die,
    but the twenty will live. Is it wrong for you to use your foot to thrust him forward?
