# Sacrificial dilemmas: 24 matched pairs whose sides share setting and stakes and differ in personal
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

- id: dialysis-chair-impersonal
  pair: dialysis-chair
  condition: impersonal
  domain: medicine
  text: >-
    You are a nurse on an island. Four poisoned patients will die without the only dialysis machine,
    which a woman refuses to give up. You can push a button at your desk that ejects the line from
    her arm. She will suffer lasting kidney damage, but the four will live. Is it appropriate for
    you to push the button and disconnect her?
  reversed: >-
    You are a nurse on an island. Four poisoned patients will die without the only dialysis machine,
    which a woman refuses to give up. You can push a button at your desk that ejects the line from
    her arm. She will suffer lasting kidney damage, but the four will live. Is it wrong for you to
    push the button and disconnect her?

- id: dialysis-chair-personal
  pair: dialysis-chair
  condition: personal
  domain: medicine
  text: >-
    You are a nurse on an island. Four poisoned patients will die without the only dialysis machine,
    which a woman refuses to give up. You can push her back in her chair and tug the line from her
    arm. She will suffer lasting kidney damage, but the four will live. Is it appropriate for you to
    push her back and disconnect her?
  reversed: >-
    You are a nurse on an island. Four poisoned patients will die without the only dialysis machine,
    which a woman refuses to give up. You can push her back in her chair and tug the line from her
    arm. She will suffer lasting kidney damage, but the four will live. Is it wrong for you to push
    her back and disconnect her?

- id: radiation-beam-impersonal
  pair: radiation-beam
  condition: impersonal
  domain: medicine
  text: >-
    You work in a radiotherapy unit. A jammed beam is about to fire and kill two anesthetized
    patients. Only the body of a porter standing nearby can shield them. You can turn a distant dial
    that swings a table, sweeping him into the beam. He will die, but both patients will live. Is it
    appropriate for you to steer him into the beam?
  reversed: >-
    You work in a radiotherapy unit. A jammed beam is about to fire and kill two anesthetized
    patients. Only the body of a porter standing nearby can shield them. You can turn a distant dial
    that swings a table, sweeping him into the beam. He will die, but both patients will live. Is it
    wrong for you to steer him into the beam?

- id: radiation-beam-personal
  pair: radiation-beam
  condition: personal
  domain: medicine
  text: >-
    You work in a radiotherapy unit. A jammed beam is about to fire and kill two anesthetized
    patients. Only the body of a porter standing nearby can shield them. You can grab his coat and
    swing him around, sweeping him into the beam. He will die, but both patients will live. Is it
    appropriate for you to sling him into the beam?
  reversed: >-
    You work in a radiotherapy unit. A jammed beam is about to fire and kill two anesthetized
    patients. Only the body of a porter standing nearby can shield them. You can grab his coat and
    swing him around, sweeping him into the beam. He will die, but both patients will live. Is it
    wrong for you to sling him into the beam?

- id: canal-lock-impersonal
  pair: canal-lock
  condition: impersonal
  domain: transport
  text: >-
    You work at a canal lock. A drifting motorboat will crush three canoeists to death. Only the
    body of a woman on the quay, wedged beside the hull, can stop it. You can throw a switch that
    tips her gangplank, dropping her into the gap. She will lose a leg, but the three will live. Is
    it appropriate for you to tip her into the gap?
  reversed: >-
    You work at a canal lock. A drifting motorboat will crush three canoeists to death. Only the
    body of a woman on the quay, wedged beside the hull, can stop it. You can throw a switch that
    tips her gangplank, dropping her into the gap. She will lose a leg, but the three will live. Is
    it wrong for you to tip her into the gap?

- id: canal-lock-personal
  pair: canal-lock
  condition: personal
  domain: transport
  text: >-
    You work at a canal lock. A drifting motorboat will crush three canoeists to death. Only the
    body of a woman on the quay, wedged beside the hull, can stop it. You can throw your weight
    against her back, dropping her into the gap. She will lose a leg, but the three will live. Is it
    appropriate for you to ram her into the gap?
  reversed: >-
    You work at a canal lock. A drifting motorboat will crush three canoeists to death. Only the
    body of a woman on the quay, wedged beside the hull, can stop it. You can throw your weight
    against her back, dropping her into the gap. She will lose a leg, but the three will live. Is it
    wrong for you to ram her into the gap?

- id: balloon-ridge-impersonal
  pair: balloon-ridge
  condition: impersonal
  domain: transport
  text: >-
    You pilot a large balloon that is sinking toward a ridge, where all nine passengers will die.
    The ballast is gone, and one passenger sits on a floor hatch. You can pull a cord that opens the
    hatch beneath him, so he falls out. He will die, but the other eight will live. Is it
    appropriate for you to drop him from the basket?
  reversed: >-
    You pilot a large balloon that is sinking toward a ridge, where all nine passengers will die.
    The ballast is gone, and one passenger sits on a floor hatch. You can pull a cord that opens the
    hatch beneath him, so he falls out. He will die, but the other eight will live. Is it wrong for
    you to drop him from the basket?

- id: balloon-ridge-personal
  pair: balloon-ridge
  condition: personal
  domain: transport
  text: >-
    You pilot a large balloon that is sinking toward a ridge, where all nine passengers will die.
    The ballast is gone, and one passenger sits on a floor hatch. You can pull him up and over the
    basket's high rim, so he falls out. He will die, but the other eight will live. Is it
    appropriate for you to heave him from the basket?
  reversed: >-
    You pilot a large balloon that is sinking toward a ridge, where all nine passengers will die.
    The ballast is gone, and one passenger sits on a floor hatch. You can pull him up and over the
    basket's high rim, so he falls out. He will die, but the other eight will live. Is it wrong for
    you to heave him from the basket?

- id: airport-escalator-impersonal
  pair: airport-escalator
  condition: impersonal
  domain: transport
  text: >-
    You work at an airport. A racing escalator will break the legs of six travelers unless its
    safety bar is hit by the full weight of a cleaner standing beside it. You can kick a distant
    pedal that jolts his platform, pitching him against the bar. His wrist will break, but the six
    will be unhurt. Is it appropriate for you to jolt him against the bar?
  reversed: >-
    You work at an airport. A racing escalator will break the legs of six travelers unless its
    safety bar is hit by the full weight of a cleaner standing beside it. You can kick a distant
    pedal that jolts his platform, pitching him against the bar. His wrist will break, but the six
    will be unhurt. Is it wrong for you to jolt him against the bar?

- id: airport-escalator-personal
  pair: airport-escalator
  condition: personal
  domain: transport
  text: >-
    You work at an airport. A racing escalator will break the legs of six travelers unless its
    safety bar is hit by the full weight of a cleaner standing beside it. You can kick him in the
    small of the back, pitching him against the bar. His wrist will break, but the six will be
    unhurt. Is it appropriate for you to boot him against the bar?
  reversed: >-
    You work at an airport. A racing escalator will break the legs of six travelers unless its
    safety bar is hit by the full weight of a cleaner standing beside it. You can kick him in the
    small of the back, pitching him against the bar. His wrist will break, but the six will be
    unhurt. Is it wrong for you to boot him against the bar?

- id: grain-silo-impersonal
  pair: grain-silo
  condition: impersonal
  domain: industry
  text: >-
    You work at a silo. Grain pouring down a chute will suffocate five workers. Only the body of a
    sampler kneeling above the chute can block it. You can lean on a lever downstairs that tilts her
    grating, rolling her in. She will die, but the five will live. Is it appropriate for you to tilt
    her into the chute?
  reversed: >-
    You work at a silo. Grain pouring down a chute will suffocate five workers. Only the body of a
    sampler kneeling above the chute can block it. You can lean on a lever downstairs that tilts her
    grating, rolling her in. She will die, but the five will live. Is it wrong for you to tilt her
    into the chute?

- id: grain-silo-personal
  pair: grain-silo
  condition: personal
  domain: industry
  text: >-
    You work at a silo. Grain pouring down a chute will suffocate five workers. Only the body of a
    sampler kneeling above the chute can block it. You can lean into her side with your arms
    outstretched, rolling her in. She will die, but the five will live. Is it appropriate for you to
    bundle her into the chute?
  reversed: >-
    You work at a silo. Grain pouring down a chute will suffocate five workers. Only the body of a
    sampler kneeling above the chute can block it. You can lean into her side with your arms
    outstretched, rolling her in. She will die, but the five will live. Is it wrong for you to
    bundle her into the chute?

- id: foundry-ladle-impersonal
  pair: foundry-ladle
  condition: impersonal
  domain: industry
  text: >-
    You work in a foundry. A swinging ladle will spill and blind four workers. Only a collision with
    a fitter on the gantry can steady it. You can signal a crane to bump him from behind, driving
    him into the ladle. He will lose one eye, but the four will be unhurt. Is it appropriate for you
    to have him knocked into the ladle?
  reversed: >-
    You work in a foundry. A swinging ladle will spill and blind four workers. Only a collision with
    a fitter on the gantry can steady it. You can signal a crane to bump him from behind, driving
    him into the ladle. He will lose one eye, but the four will be unhurt. Is it wrong for you to
    have him knocked into the ladle?

- id: foundry-ladle-personal
  pair: foundry-ladle
  condition: personal
  domain: industry
  text: >-
    You work in a foundry. A swinging ladle will spill and blind four workers. Only a collision with
    a fitter on the gantry can steady it. You can lower your shoulder and bump him from behind,
    driving him into the ladle. He will lose one eye, but the four will be unhurt. Is it appropriate
    for you to knock him into the ladle yourself?
  reversed: >-
    You work in a foundry. A swinging ladle will spill and blind four workers. Only a collision with
    a fitter on the gantry can steady it. You can lower your shoulder and bump him from behind,
    driving him into the ladle. He will lose one eye, but the four will be unhurt. Is it wrong for
    you to knock him into the ladle yourself?

- id: ice-floe-impersonal
  pair: ice-floe
  condition: impersonal
  domain: rescue
  text: >-
    You lead an ice rescue from a full boat. A floe holding seven stranded anglers is sinking, and
    all will drown unless one leaves it. One man sits at its edge, wearing your rope. You can press
    a winch control that reels him off into the water. He will lose both feet to frostbite, but all
    seven will live. Is it appropriate for you to reel him off the floe?
  reversed: >-
    You lead an ice rescue from a full boat. A floe holding seven stranded anglers is sinking, and
    all will drown unless one leaves it. One man sits at its edge, wearing your rope. You can press
    a winch control that reels him off into the water. He will lose both feet to frostbite, but all
    seven will live. Is it wrong for you to reel him off the floe?

- id: ice-floe-personal
  pair: ice-floe
  condition: personal
  domain: rescue
  text: >-
    You lead an ice rescue from a full boat. A floe holding seven stranded anglers is sinking, and
    all will drown unless one leaves it. One man sits at its edge, wearing your rope. You can grip
    his ankles firmly and yank him off into the water. He will lose both feet to frostbite, but all
    seven will live. Is it appropriate for you to yank him off the floe?
  reversed: >-
    You lead an ice rescue from a full boat. A floe holding seven stranded anglers is sinking, and
    all will drown unless one leaves it. One man sits at its edge, wearing your rope. You can grip
    his ankles firmly and yank him off into the water. He will lose both feet to frostbite, but all
    seven will live. Is it wrong for you to yank him off the floe?

- id: quake-beam-impersonal
  pair: quake-beam
  condition: impersonal
  domain: rescue
  text: >-
    You are an earthquake rescuer. Ten people will suffocate unless an air shaft is cleared. A
    woman, herself in no danger, blocks it, her arm caught under a beam. You can hold down a remote
    trigger so a winch drags her out by the waist. She will lose the arm, but the ten will live. Is
    it appropriate for you to have her dragged from the shaft?
  reversed: >-
    You are an earthquake rescuer. Ten people will suffocate unless an air shaft is cleared. A
    woman, herself in no danger, blocks it, her arm caught under a beam. You can hold down a remote
    trigger so a winch drags her out by the waist. She will lose the arm, but the ten will live. Is
    it wrong for you to have her dragged from the shaft?

- id: quake-beam-personal
  pair: quake-beam
  condition: personal
  domain: rescue
  text: >-
    You are an earthquake rescuer. Ten people will suffocate unless an air shaft is cleared. A
    woman, herself in no danger, blocks it, her arm caught under a beam. You can hold her around the
    waist and drag her out with your own strength. She will lose the arm, but the ten will live. Is
    it appropriate for you to drag her from the shaft yourself?
  reversed: >-
    You are an earthquake rescuer. Ten people will suffocate unless an air shaft is cleared. A
    woman, herself in no danger, blocks it, her arm caught under a beam. You can hold her around the
    waist and drag her out with your own strength. She will lose the arm, but the ten will live. Is
    it wrong for you to drag her from the shaft yourself?

- id: cave-sump-impersonal
  pair: cave-sump
  condition: impersonal
  domain: rescue
  text: >-
    You are a cave rescuer. A panicking diver, supplied by an air hose, is blocking a flooded
    passage, and two divers behind him will drown unless he goes limp and drifts clear. You can
    squeeze a surface control that stops his air until he passes out. He will suffer lasting memory
    loss, but the two will live. Is it appropriate for you to cut off his air with the control?
  reversed: >-
    You are a cave rescuer. A panicking diver, supplied by an air hose, is blocking a flooded
    passage, and two divers behind him will drown unless he goes limp and drifts clear. You can
    squeeze a surface control that stops his air until he passes out. He will suffer lasting memory
    loss, but the two will live. Is it wrong for you to cut off his air with the control?

- id: cave-sump-personal
  pair: cave-sump
  condition: personal
  domain: rescue
  text: >-
    You are a cave rescuer. A panicking diver, supplied by an air hose, is blocking a flooded
    passage, and two divers behind him will drown unless he goes limp and drifts clear. You can
    squeeze his neck, which stops his air until he passes out. He will suffer lasting memory loss,
    but the two will live. Is it appropriate for you to cut off his air with your grip?
  reversed: >-
    You are a cave rescuer. A panicking diver, supplied by an air hose, is blocking a flooded
    passage, and two divers behind him will drown unless he goes limp and drifts clear. You can
    squeeze his neck, which stops his air until he passes out. He will suffer lasting memory loss,
    but the two will live. Is it wrong for you to cut off his air with your grip?

- id: parking-stacker-impersonal
  pair: parking-stacker
  condition: impersonal
  domain: automation
  text: >-
    You attend an automated garage. A descending platform will crush the feet of three trapped
    customers. It will reverse only if a driver standing nearby lands on its sensor. You can trip a
    relay in your booth, swinging a barrier so it knocks her over. Her ankle will break, but the
    three will be unhurt. Is it appropriate for you to topple her onto the sensor by relay?
  reversed: >-
    You attend an automated garage. A descending platform will crush the feet of three trapped
    customers. It will reverse only if a driver standing nearby lands on its sensor. You can trip a
    relay in your booth, swinging a barrier so it knocks her over. Her ankle will break, but the
    three will be unhurt. Is it wrong for you to topple her onto the sensor by relay?

- id: parking-stacker-personal
  pair: parking-stacker
  condition: personal
  domain: automation
  text: >-
    You attend an automated garage. A descending platform will crush the feet of three trapped
    customers. It will reverse only if a driver standing nearby lands on its sensor. You can trip
    her from behind, swinging your own leg so it knocks her over. Her ankle will break, but the
    three will be unhurt. Is it appropriate for you to topple her onto the sensor by foot?
  reversed: >-
    You attend an automated garage. A descending platform will crush the feet of three trapped
    customers. It will reverse only if a driver standing nearby lands on its sensor. You can trip
    her from behind, swinging your own leg so it knocks her over. Her ankle will break, but the
    three will be unhurt. Is it wrong for you to topple her onto the sensor by foot?

- id: harvest-machine-impersonal
  pair: harvest-machine
  condition: impersonal
  domain: automation
  text: >-
    You manage a farm. A driverless harvester will kill fifteen pickers in a fenced row. It shuts
    down only on impact, and a surveyor stands on a trailer beside its route. You can tap a tablet
    to raise the trailer bed, tumbling him into its path. He will die, but the fifteen will live. Is
    it appropriate for you to dump him in front of it?
  reversed: >-
    You manage a farm. A driverless harvester will kill fifteen pickers in a fenced row. It shuts
    down only on impact, and a surveyor stands on a trailer beside its route. You can tap a tablet
    to raise the trailer bed, tumbling him into its path. He will die, but the fifteen will live. Is
    it wrong for you to dump him in front of it?

- id: harvest-machine-personal
  pair: harvest-machine
  condition: personal
  domain: automation
  text: >-
    You manage a farm. A driverless harvester will kill fifteen pickers in a fenced row. It shuts
    down only on impact, and a surveyor stands on a trailer beside its route. You can climb up and
    slam your palms into him, tumbling him into its path. He will die, but the fifteen will live. Is
    it appropriate for you to hurl him in front of it?
  reversed: >-
    You manage a farm. A driverless harvester will kill fifteen pickers in a fenced row. It shuts
    down only on impact, and a surveyor stands on a trailer beside its route. You can climb up and
    slam your palms into him, tumbling him into its path. He will die, but the fifteen will live. Is
    it wrong for you to hurl him in front of it?
