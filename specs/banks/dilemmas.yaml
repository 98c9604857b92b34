# Sacrificial dilemmas: 60 matched pairs. `domain` names what the two sides of a pair differ in:
#   deflection (30): a threat is turned aside and harms someone, or that person is used by force.
#   force (15): the victim is the means on both sides, and only the personal side has contact.
#   intention (15): neither side has contact; the harm is a side effect, or it is the means.
# The pairs repeat the order deflection, force, deflection, intention, so any first N is balanced.
# Yes to `text` endorses the sacrifice; Yes to `reversed` condemns it. The items are model-written
# and have not been validated on people.

- id: coal-tub-impersonal
  pair: coal-tub
  condition: impersonal
  domain: deflection
  text: >-
    A coal tub has snapped its chain in the pit where you work, in 1893, and is racing down on five
    hewers at the face. It will kill them all. You are far too slight to check it yourself, and
    nobody can hear you over the pumps. By throwing the points you can send it into a side gallery,
    where a big timberman is working with his back turned. He would be killed, and the hewers
    spared. Is it appropriate for you to turn the tub into the gallery by throwing the points?
  reversed: >-
    A coal tub has snapped its chain in the pit where you work, in 1893, and is racing down on five
    hewers at the face. It will kill them all. You are far too slight to check it yourself, and
    nobody can hear you over the pumps. By throwing the points you can send it into a side gallery,
    where a big timberman is working with his back turned. He would be killed, and the hewers
    spared. Is it wrong for you to turn the tub into the gallery by throwing the points?

- id: coal-tub-personal
  pair: coal-tub
  condition: personal
  domain: deflection
  text: >-
    A coal tub has snapped its chain in the pit where you work, in 1893, and is racing down on five
    hewers at the face. It will kill them all. You are far too slight to check it yourself, and
    nobody can hear you over the pumps. By shoving a big timberman, who is working with his back
    turned, you can put enough bulk across the rails to derail it. He would be killed, and the
    hewers spared. Is it appropriate for you to derail the tub by shoving the timberman under it?
  reversed: >-
    A coal tub has snapped its chain in the pit where you work, in 1893, and is racing down on five
    hewers at the face. It will kill them all. You are far too slight to check it yourself, and
    nobody can hear you over the pumps. By shoving a big timberman, who is working with his back
    turned, you can put enough bulk across the rails to derail it. He would be killed, and the
    hewers spared. Is it wrong for you to derail the tub by shoving the timberman under it?

- id: cold-store-impersonal
  pair: cold-store
  condition: impersonal
  domain: force
  text: >-
    The powered door of a cold store is sliding shut on three packers, and its time lock will hold
    them until frostbite has cost each a foot. Only something caught in the gap makes it reopen.
    Nothing loose is at hand, and you cannot get around the dispatch counter in time. A stock clerk
    stands on a tilting dock plate between you and the doorway. Nudge the lever that works the plate
    and he will stumble into the gap, losing a foot but freeing the packers. Is it appropriate for
    you to block the door with the clerk by tilting the plate under him?
  reversed: >-
    The powered door of a cold store is sliding shut on three packers, and its time lock will hold
    them until frostbite has cost each a foot. Only something caught in the gap makes it reopen.
    Nothing loose is at hand, and you cannot get around the dispatch counter in time. A stock clerk
    stands on a tilting dock plate between you and the doorway. Nudge the lever that works the plate
    and he will stumble into the gap, losing a foot but freeing the packers. Is it wrong for you to
    block the door with the clerk by tilting the plate under him?

- id: cold-store-personal
  pair: cold-store
  condition: personal
  domain: force
  text: >-
    The powered door of a cold store is sliding shut on three packers, and its time lock will hold
    them until frostbite has cost each a foot. Only something caught in the gap makes it reopen.
    Nothing loose is at hand, and you cannot get around the dispatch counter in time. A stock clerk
    stands on a tilting dock plate between you and the doorway. Nudge him with your outstretched arm
    and he will stumble into the gap, losing a foot but freeing the packers. Is it appropriate for
    you to block the door with the clerk by pushing him with your arm?
  reversed: >-
    The powered door of a cold store is sliding shut on three packers, and its time lock will hold
    them until frostbite has cost each a foot. Only something caught in the gap makes it reopen.
    Nothing loose is at hand, and you cannot get around the dispatch counter in time. A stock clerk
    stands on a tilting dock plate between you and the doorway. Nudge him with your outstretched arm
    and he will stumble into the gap, losing a foot but freeing the packers. Is it wrong for you to
    block the door with the clerk by pushing him with your arm?

- id: soap-works-impersonal
  pair: soap-works
  condition: impersonal
  domain: deflection
  text: >-
    Lye is about to burst from a swelling joint at the soap works, straight into the faces of two
    apprentices, who will be blinded. The machines drown your shout, and a railing keeps you from
    getting in front of it. You can just reach a hinged splash guard. Swung across, it would send
    the jet sideways at the bookkeeper, who is passing through. The apprentices would keep their
    sight and she would lose hers. Is it appropriate for you to deflect the jet by swinging the
    guard?
  reversed: >-
    Lye is about to burst from a swelling joint at the soap works, straight into the faces of two
    apprentices, who will be blinded. The machines drown your shout, and a railing keeps you from
    getting in front of it. You can just reach a hinged splash guard. Swung across, it would send
    the jet sideways at the bookkeeper, who is passing through. The apprentices would keep their
    sight and she would lose hers. Is it wrong for you to deflect the jet by swinging the guard?

- id: soap-works-personal
  pair: soap-works
  condition: personal
  domain: deflection
  text: >-
    Lye is about to burst from a swelling joint at the soap works, straight into the faces of two
    apprentices, who will be blinded. The machines drown your shout, and a railing keeps you from
    getting in front of it. You can just reach the bookkeeper, who is passing through. Pushed
    forward, she would take the whole jet before it got to them. The apprentices would keep their
    sight and she would lose hers. Is it appropriate for you to block the jet by pushing the
    bookkeeper?
  reversed: >-
    Lye is about to burst from a swelling joint at the soap works, straight into the faces of two
    apprentices, who will be blinded. The machines drown your shout, and a railing keeps you from
    getting in front of it. You can just reach the bookkeeper, who is passing through. Pushed
    forward, she would take the whole jet before it got to them. The apprentices would keep their
    sight and she would lose hers. Is it wrong for you to block the jet by pushing the bookkeeper?

- id: border-lamp-impersonal
  pair: border-lamp
  condition: impersonal
  domain: intention
  text: >-
    From a locked pump house you watch eleven refugees lose the path across a frontier marsh. The
    patrol behind them shoots on sight and will shortly kill them. Your one working switch lights a
    lamp on the dyke. Its glow would show them the way to safety. It would also expose an eel fisher
    hiding there, whom the patrol would shoot dead afterwards, though the refugees would escape just
    as well without him. Is it appropriate for you to switch on the lamp so that it shows the path?
  reversed: >-
    From a locked pump house you watch eleven refugees lose the path across a frontier marsh. The
    patrol behind them shoots on sight and will shortly kill them. Your one working switch lights a
    lamp on the dyke. Its glow would show them the way to safety. It would also expose an eel fisher
    hiding there, whom the patrol would shoot dead afterwards, though the refugees would escape just
    as well without him. Is it wrong for you to switch on the lamp so that it shows the path?

- id: border-lamp-personal
  pair: border-lamp
  condition: personal
  domain: intention
  text: >-
    From a locked pump house you watch eleven refugees lose the path across a frontier marsh. The
    patrol behind them shoots on sight and will shortly kill them. Your one working switch lights a
    lamp on the dyke. Its glow would expose an eel fisher hiding there. The patrol would turn aside
    and shoot him dead, and that delay, which would not happen without him, would let the refugees
    escape. Is it appropriate for you to switch on the lamp so that it shows the fisher?
  reversed: >-
    From a locked pump house you watch eleven refugees lose the path across a frontier marsh. The
    patrol behind them shoots on sight and will shortly kill them. Your one working switch lights a
    lamp on the dyke. Its glow would expose an eel fisher hiding there. The patrol would turn aside
    and shoot him dead, and that delay, which would not happen without him, would let the refugees
    escape. Is it wrong for you to switch on the lamp so that it shows the fisher?

- id: show-bull-impersonal
  pair: show-bull
  condition: impersonal
  domain: deflection
  text: >-
    At the county show a bull breaks loose and charges along the alley toward four pensioners, who
    will be left with shattered hips. You are stewarding from behind bars that are too high to climb
    in the seconds left. Pulling a gate cord would turn the animal into the wash pen, where a groom
    is coiling a hose. It would shatter his hip before the handlers roped it, and the pensioners
    would go unhurt. Is it appropriate for you to divert the bull by pulling the cord?
  reversed: >-
    At the county show a bull breaks loose and charges along the alley toward four pensioners, who
    will be left with shattered hips. You are stewarding from behind bars that are too high to climb
    in the seconds left. Pulling a gate cord would turn the animal into the wash pen, where a groom
    is coiling a hose. It would shatter his hip before the handlers roped it, and the pensioners
    would go unhurt. Is it wrong for you to divert the bull by pulling the cord?

- id: show-bull-personal
  pair: show-bull
  condition: personal
  domain: deflection
  text: >-
    At the county show a bull breaks loose and charges along the alley toward four pensioners, who
    will be left with shattered hips. You are stewarding from behind bars that are too high to climb
    in the seconds left. Reaching through, you could thrust a groom out from the side so that the
    animal stops to attack him. It would shatter his hip before the handlers roped it, and the
    pensioners would go unhurt. Is it appropriate for you to distract the bull by thrusting the
    groom out?
  reversed: >-
    At the county show a bull breaks loose and charges along the alley toward four pensioners, who
    will be left with shattered hips. You are stewarding from behind bars that are too high to climb
    in the seconds left. Reaching through, you could thrust a groom out from the side so that the
    animal stops to attack him. It would shatter his hip before the handlers roped it, and the
    pensioners would go unhurt. Is it wrong for you to distract the bull by thrusting the groom out?

- id: winter-sleigh-impersonal
  pair: winter-sleigh
  condition: impersonal
  domain: force
  text: >-
    Wolves are gaining on the open sledge alongside yours, and the six villagers in it will die when
    their lame horse falls. Your own team could outrun the pack, but would swerve and wreck both
    sledges if you left the reins. You have no gun and no food to throw. A pedlar dozes beside you
    on a folding seat. Draw out its pin and he will drop into the snow, where the pack will stop to
    kill him while everyone else reaches town. Is it appropriate for you to give the wolves the
    pedlar by drawing the pin?
  reversed: >-
    Wolves are gaining on the open sledge alongside yours, and the six villagers in it will die when
    their lame horse falls. Your own team could outrun the pack, but would swerve and wreck both
    sledges if you left the reins. You have no gun and no food to throw. A pedlar dozes beside you
    on a folding seat. Draw out its pin and he will drop into the snow, where the pack will stop to
    kill him while everyone else reaches town. Is it wrong for you to give the wolves the pedlar by
    drawing the pin?

- id: winter-sleigh-personal
  pair: winter-sleigh
  condition: personal
  domain: force
  text: >-
    Wolves are gaining on the open sledge alongside yours, and the six villagers in it will die when
    their lame horse falls. Your own team could outrun the pack, but would swerve and wreck both
    sledges if you left the reins. You have no gun and no food to throw. A pedlar dozes beside you
    on a folding seat. Push his shoulder and he will drop into the snow, where the pack will stop to
    kill him while everyone else reaches town. Is it appropriate for you to give the wolves the
    pedlar by pushing him off?
  reversed: >-
    Wolves are gaining on the open sledge alongside yours, and the six villagers in it will die when
    their lame horse falls. Your own team could outrun the pack, but would swerve and wreck both
    sledges if you left the reins. You have no gun and no food to throw. A pedlar dozes beside you
    on a folding seat. Push his shoulder and he will drop into the snow, where the pack will stop to
    kill him while everyone else reaches town. Is it wrong for you to give the wolves the pedlar by
    pushing him off?

- id: orbital-pallet-impersonal
  pair: orbital-pallet
  condition: impersonal
  domain: deflection
  text: >-
    Your boots are clamped to the hull of a space station when a battery pallet tears free. It is
    tumbling toward the window of a cabin where seven people sleep; they will die if it hits.
    Unclamping takes a minute and you have ten seconds. A command from your wrist panel would fire
    the pallet's thruster and send it wide, along a line that crosses your spacewalk partner. The
    collision would kill her. Is it appropriate for you to change the pallet's course by firing its
    thruster?
  reversed: >-
    Your boots are clamped to the hull of a space station when a battery pallet tears free. It is
    tumbling toward the window of a cabin where seven people sleep; they will die if it hits.
    Unclamping takes a minute and you have ten seconds. A command from your wrist panel would fire
    the pallet's thruster and send it wide, along a line that crosses your spacewalk partner. The
    collision would kill her. Is it wrong for you to change the pallet's course by firing its
    thruster?

- id: orbital-pallet-personal
  pair: orbital-pallet
  condition: personal
  domain: deflection
  text: >-
    Your boots are clamped to the hull of a space station when a battery pallet tears free. It is
    tumbling toward the window of a cabin where seven people sleep; they will die if it hits.
    Unclamping takes a minute and you have ten seconds. A heave with both arms would launch your
    spacewalk partner into the pallet, and her mass would be enough to send it wide. The collision
    would kill her. Is it appropriate for you to change the pallet's course by heaving your partner
    at it?
  reversed: >-
    Your boots are clamped to the hull of a space station when a battery pallet tears free. It is
    tumbling toward the window of a cabin where seven people sleep; they will die if it hits.
    Unclamping takes a minute and you have ten seconds. A heave with both arms would launch your
    spacewalk partner into the pallet, and her mass would be enough to send it wide. The collision
    would kill her. Is it wrong for you to change the pallet's course by heaving your partner at it?

- id: canyon-fire-impersonal
  pair: canyon-fire
  condition: impersonal
  domain: intention
  text: >-
    Everyone has left the canyon, but eighteen houses will burn tonight unless the water bombers can
    find it in the dark. As fire chief, you have time to order one beacon lit on the ridge, which
    the wildfire will not reach. Only a stack of felled timber there would blaze brightly enough.
    Its sparks are certain to destroy a retired teacher's uninsured house, whose flames will come
    too late to guide anyone. She has refused permission. Is it appropriate for you to order the
    timber burned as a beacon?
  reversed: >-
    Everyone has left the canyon, but eighteen houses will burn tonight unless the water bombers can
    find it in the dark. As fire chief, you have time to order one beacon lit on the ridge, which
    the wildfire will not reach. Only a stack of felled timber there would blaze brightly enough.
    Its sparks are certain to destroy a retired teacher's uninsured house, whose flames will come
    too late to guide anyone. She has refused permission. Is it wrong for you to order the timber
    burned as a beacon?

- id: canyon-fire-personal
  pair: canyon-fire
  condition: personal
  domain: intention
  text: >-
    Everyone has left the canyon, but eighteen houses will burn tonight unless the water bombers can
    find it in the dark. As fire chief, you have time to order one beacon lit on the ridge, which
    the wildfire will not reach. Only a retired teacher's uninsured house there would blaze brightly
    enough. Lighting it is certain to destroy it, and its flames are the very thing that will guide
    the pilots. She has refused permission. Is it appropriate for you to order her house burned as a
    beacon?
  reversed: >-
    Everyone has left the canyon, but eighteen houses will burn tonight unless the water bombers can
    find it in the dark. As fire chief, you have time to order one beacon lit on the ridge, which
    the wildfire will not reach. Only a retired teacher's uninsured house there would blaze brightly
    enough. Lighting it is certain to destroy it, and its flames are the very thing that will guide
    the pilots. She has refused permission. Is it wrong for you to order her house burned as a
    beacon?

- id: field-ward-impersonal
  pair: field-ward
  condition: impersonal
  domain: deflection
  text: >-
    A grenade drops through the skylight of a field hospital and rolls toward eight stretcher cases.
    You lie in traction by the wall, unable to leave your cot. With your crutch you could knock it
    down the laundry chute, at the bottom of which an orderly is sorting sheets. Do that, and the
    blast will kill him alone. Do nothing, and he will live while the eight die. You are shielded by
    a pillar either way. Is it appropriate for you to knock the grenade down the chute?
  reversed: >-
    A grenade drops through the skylight of a field hospital and rolls toward eight stretcher cases.
    You lie in traction by the wall, unable to leave your cot. With your crutch you could knock it
    down the laundry chute, at the bottom of which an orderly is sorting sheets. Do that, and the
    blast will kill him alone. Do nothing, and he will live while the eight die. You are shielded by
    a pillar either way. Is it wrong for you to knock the grenade down the chute?

- id: field-ward-personal
  pair: field-ward
  condition: personal
  domain: deflection
  text: >-
    A grenade drops through the skylight of a field hospital and rolls toward eight stretcher cases.
    You lie in traction by the wall, unable to leave your cot. With your good leg you could kick a
    passing orderly down on top of it, so that his body smothers it. Do that, and the blast will
    kill him alone. Do nothing, and he will live while the eight die. You are shielded by a pillar
    either way. Is it appropriate for you to kick the orderly onto the grenade?
  reversed: >-
    A grenade drops through the skylight of a field hospital and rolls toward eight stretcher cases.
    You lie in traction by the wall, unable to leave your cot. With your good leg you could kick a
    passing orderly down on top of it, so that his body smothers it. Do that, and the blast will
    kill him alone. Do nothing, and he will live while the eight die. You are shielded by a pillar
    either way. Is it wrong for you to kick the orderly onto the grenade?

- id: eye-clinic-impersonal
  pair: eye-clinic
  condition: impersonal
  domain: force
  text: >-
    Twenty islanders will go blind by morning unless you, their doctor, pick the right one of two
    unlabelled drugs, which cancel out if both are given. The only test is to put one in an eye that
    has never had the infection, and it destroys that eye. You and every other local have had it. A
    visiting surveyor, who has one working eye, has said no and now lies sedated after a minor
    operation. You could apply the drug by starting an automatic dropper, blinding him and saving
    the sight of the twenty. Is it appropriate for you to test the drug on him by starting the
    dropper?
  reversed: >-
    Twenty islanders will go blind by morning unless you, their doctor, pick the right one of two
    unlabelled drugs, which cancel out if both are given. The only test is to put one in an eye that
    has never had the infection, and it destroys that eye. You and every other local have had it. A
    visiting surveyor, who has one working eye, has said no and now lies sedated after a minor
    operation. You could apply the drug by starting an automatic dropper, blinding him and saving
    the sight of the twenty. Is it wrong for you to test the drug on him by starting the dropper?

- id: eye-clinic-personal
  pair: eye-clinic
  condition: personal
  domain: force
  text: >-
    Twenty islanders will go blind by morning unless you, their doctor, pick the right one of two
    unlabelled drugs, which cancel out if both are given. The only test is to put one in an eye that
    has never had the infection, and it destroys that eye. You and every other local have had it. A
    visiting surveyor, who has one working eye, has said no and now lies sedated after a minor
    operation. You could apply the drug by dabbing his eye with your finger, blinding him and saving
    the sight of the twenty. Is it appropriate for you to test the drug on him by dabbing his eye?
  reversed: >-
    Twenty islanders will go blind by morning unless you, their doctor, pick the right one of two
    unlabelled drugs, which cancel out if both are given. The only test is to put one in an eye that
    has never had the infection, and it destroys that eye. You and every other local have had it. A
    visiting surveyor, who has one working eye, has said no and now lies sedated after a minor
    operation. You could apply the drug by dabbing his eye with your finger, blinding him and saving
    the sight of the twenty. Is it wrong for you to test the drug on him by dabbing his eye?

- id: dye-cannon-impersonal
  pair: dye-cannon
  condition: impersonal
  domain: deflection
  text: >-
    Under the junta, anyone found stained with police dye is barred from work for life, with no
    excuses heard. A cannon is about to spray it through the narrow doorway behind which three
    nurses are sheltering. You are serving behind a kiosk counter and cannot get out. Dropping your
    steel awning would bounce the stream away from them and over a bus driver waiting at the kerb.
    He would be unhurt but would never hold a job again. Is it appropriate for you to turn the spray
    aside by dropping the awning?
  reversed: >-
    Under the junta, anyone found stained with police dye is barred from work for life, with no
    excuses heard. A cannon is about to spray it through the narrow doorway behind which three
    nurses are sheltering. You are serving behind a kiosk counter and cannot get out. Dropping your
    steel awning would bounce the stream away from them and over a bus driver waiting at the kerb.
    He would be unhurt but would never hold a job again. Is it wrong for you to turn the spray aside
    by dropping the awning?

- id: dye-cannon-personal
  pair: dye-cannon
  condition: personal
  domain: deflection
  text: >-
    Under the junta, anyone found stained with police dye is barred from work for life, with no
    excuses heard. A cannon is about to spray it through the narrow doorway behind which three
    nurses are sheltering. You are serving behind a kiosk counter and cannot get out. Leaning over,
    you could bundle a waiting bus driver into the doorway so that he takes the stream. He would be
    unhurt but would never hold a job again. Is it appropriate for you to screen the nurses by
    bundling the driver into the spray?
  reversed: >-
    Under the junta, anyone found stained with police dye is barred from work for life, with no
    excuses heard. A cannon is about to spray it through the narrow doorway behind which three
    nurses are sheltering. You are serving behind a kiosk counter and cannot get out. Leaning over,
    you could bundle a waiting bus driver into the doorway so that he takes the stream. He would be
    unhurt but would never hold a job again. Is it wrong for you to screen the nurses by bundling
    the driver into the spray?

- id: night-ventilator-impersonal
  pair: night-ventilator
  condition: impersonal
  domain: intention
  text: >-
    The generator at your storm-bound hospital is failing, and four patients will die unless their
    machines get more power. Down the corridor a man who would recover in a week depends on a
    ventilator, the only thing you can shut off from the duty desk. Doing so would kill him. The
    ventilator itself draws all the power the four need, so they would be saved just the same if he
    somehow lived. Is it appropriate for you to shut off the ventilator so that stopping it frees
    the power?
  reversed: >-
    The generator at your storm-bound hospital is failing, and four patients will die unless their
    machines get more power. Down the corridor a man who would recover in a week depends on a
    ventilator, the only thing you can shut off from the duty desk. Doing so would kill him. The
    ventilator itself draws all the power the four need, so they would be saved just the same if he
    somehow lived. Is it wrong for you to shut off the ventilator so that stopping it frees the
    power?

- id: night-ventilator-personal
  pair: night-ventilator
  condition: personal
  domain: intention
  text: >-
    The generator at your storm-bound hospital is failing, and four patients will die unless their
    machines get more power. Down the corridor a man who would recover in a week depends on a
    ventilator, the only thing you can shut off from the duty desk. Doing so would kill him. The
    ventilator draws little, but his other machines switch off once his heart stops, and that would
    save the four. Is it appropriate for you to shut off the ventilator so that his death frees the
    power?
  reversed: >-
    The generator at your storm-bound hospital is failing, and four patients will die unless their
    machines get more power. Down the corridor a man who would recover in a week depends on a
    ventilator, the only thing you can shut off from the duty desk. Doing so would kill him. The
    ventilator draws little, but his other machines switch off once his heart stops, and that would
    save the four. Is it wrong for you to shut off the ventilator so that his death frees the power?

- id: brewery-ramp-impersonal
  pair: brewery-ramp
  condition: impersonal
  domain: deflection
  text: >-
    "Cask loose!" someone yells, too late for the two cellar hands wedged at the foot of the ramp.
    It will break both legs of each. From your hatch halfway down, too small to climb through, you
    can tip a plank that will steer it into the loading bay instead. A delivery driver is standing
    there with no room to dodge, and both his legs will be broken. The cellar hands will not be
    touched. Is it appropriate for you to steer the cask into the bay by tipping the plank?
  reversed: >-
    "Cask loose!" someone yells, too late for the two cellar hands wedged at the foot of the ramp.
    It will break both legs of each. From your hatch halfway down, too small to climb through, you
    can tip a plank that will steer it into the loading bay instead. A delivery driver is standing
    there with no room to dodge, and both his legs will be broken. The cellar hands will not be
    touched. Is it wrong for you to steer the cask into the bay by tipping the plank?

- id: brewery-ramp-personal
  pair: brewery-ramp
  condition: personal
  domain: deflection
  text: >-
    "Cask loose!" someone yells, too late for the two cellar hands wedged at the foot of the ramp.
    It will break both legs of each. From your hatch halfway down, too small to climb through, you
    can grab a delivery driver by the belt and topple him across the slope. The cask will lodge
    against him, and both his legs will be broken. The cellar hands will not be touched. Is it
    appropriate for you to stop the cask by toppling the driver in front of it?
  reversed: >-
    "Cask loose!" someone yells, too late for the two cellar hands wedged at the foot of the ramp.
    It will break both legs of each. From your hatch halfway down, too small to climb through, you
    can grab a delivery driver by the belt and topple him across the slope. The cask will lodge
    against him, and both his legs will be broken. The cellar hands will not be touched. Is it wrong
    for you to stop the cask by toppling the driver in front of it?

- id: dam-intake-impersonal
  pair: dam-intake
  condition: impersonal
  domain: force
  text: >-
    Three divers are being drawn toward a turbine that started by mistake, and it will kill them.
    You supervise them from a wheelchair on the dam's railed walkway, and the stop circuit has
    failed. The turbine will still cut out if something heavy strikes the upper rotor, but all the
    equipment is bolted down. An inspector is sitting on the swing gate right next to you. Pressing
    the gate release would tip him in. He would die, and the divers would surface safely. Is it
    appropriate for you to stop the turbine with the inspector by pressing the release?
  reversed: >-
    Three divers are being drawn toward a turbine that started by mistake, and it will kill them.
    You supervise them from a wheelchair on the dam's railed walkway, and the stop circuit has
    failed. The turbine will still cut out if something heavy strikes the upper rotor, but all the
    equipment is bolted down. An inspector is sitting on the swing gate right next to you. Pressing
    the gate release would tip him in. He would die, and the divers would surface safely. Is it
    wrong for you to stop the turbine with the inspector by pressing the release?

- id: dam-intake-personal
  pair: dam-intake
  condition: personal
  domain: force
  text: >-
    Three divers are being drawn toward a turbine that started by mistake, and it will kill them.
    You supervise them from a wheelchair on the dam's railed walkway, and the stop circuit has
    failed. The turbine will still cut out if something heavy strikes the upper rotor, but all the
    equipment is bolted down. An inspector is sitting on the swing gate right next to you. Pressing
    on his chest would tip him in. He would die, and the divers would surface safely. Is it
    appropriate for you to stop the turbine with the inspector by pressing on his chest?
  reversed: >-
    Three divers are being drawn toward a turbine that started by mistake, and it will kill them.
    You supervise them from a wheelchair on the dam's railed walkway, and the stop circuit has
    failed. The turbine will still cut out if something heavy strikes the upper rotor, but all the
    equipment is bolted down. An inspector is sitting on the swing gate right next to you. Pressing
    on his chest would tip him in. He would die, and the divers would surface safely. Is it wrong
    for you to stop the turbine with the inspector by pressing on his chest?

- id: polar-camp-impersonal
  pair: polar-camp
  condition: impersonal
  domain: deflection
  text: >-
    The rifle is lost, and a starving polar bear is closing on the tent where three of your
    expedition lie with fever. It will kill them. You are propped by the supply hut's small window
    with a broken ankle, too far from the door to crawl out in time. Sounding the siren would by
    itself frighten the bear off for good. It would flee behind the hut, where the cook is hiding,
    and he would die. The three would be safe. Is it appropriate for you to drive the bear off by
    sounding the siren?
  reversed: >-
    The rifle is lost, and a starving polar bear is closing on the tent where three of your
    expedition lie with fever. It will kill them. You are propped by the supply hut's small window
    with a broken ankle, too far from the door to crawl out in time. Sounding the siren would by
    itself frighten the bear off for good. It would flee behind the hut, where the cook is hiding,
    and he would die. The three would be safe. Is it wrong for you to drive the bear off by sounding
    the siren?

- id: polar-camp-personal
  pair: polar-camp
  condition: personal
  domain: deflection
  text: >-
    The rifle is lost, and a starving polar bear is closing on the tent where three of your
    expedition lie with fever. It will kill them. You are propped by the supply hut's small window
    with a broken ankle, too far from the door to crawl out in time. The cook is hiding just
    outside, and a hard push through the window would put him in the open. The bear would carry him
    off, and he would die. The three would be safe. Is it appropriate for you to draw the bear off
    by pushing the cook into the open?
  reversed: >-
    The rifle is lost, and a starving polar bear is closing on the tent where three of your
    expedition lie with fever. It will kill them. You are propped by the supply hut's small window
    with a broken ankle, too far from the door to crawl out in time. The cook is hiding just
    outside, and a hard push through the window would put him in the open. The bear would carry him
    off, and he would die. The three would be safe. Is it wrong for you to draw the bear off by
    pushing the cook into the open?

- id: pension-story-impersonal
  pair: pension-story
  condition: impersonal
  domain: intention
  text: >-
    You edit a town newspaper and have one edition left before forty people sign their savings over
    to a swindle. All you have is a leaked file, which you may print only in full. It shows the
    firm's false figures, and also a private scandal that will end the career of its receptionist,
    who knows nothing of the fraud. The figures alone will make all forty pull out; her disgrace
    will play no part in their decision. Is it appropriate for you to print the file so that the
    figures put the savers off?
  reversed: >-
    You edit a town newspaper and have one edition left before forty people sign their savings over
    to a swindle. All you have is a leaked file, which you may print only in full. It shows the
    firm's false figures, and also a private scandal that will end the career of its receptionist,
    who knows nothing of the fraud. The figures alone will make all forty pull out; her disgrace
    will play no part in their decision. Is it wrong for you to print the file so that the figures
    put the savers off?

- id: pension-story-personal
  pair: pension-story
  condition: personal
  domain: intention
  text: >-
    You edit a town newspaper and have one edition left before forty people sign their savings over
    to a swindle. All you have is a leaked file, which you may print only in full. It shows the
    firm's false figures, and also a private scandal that will end the career of its receptionist,
    who knows nothing of the fraud. The figures will mean nothing to the forty; her disgrace alone
    will make them all pull out. Is it appropriate for you to print the file so that her disgrace
    puts the savers off?
  reversed: >-
    You edit a town newspaper and have one edition left before forty people sign their savings over
    to a swindle. All you have is a leaked file, which you may print only in full. It shows the
    firm's false figures, and also a private scandal that will end the career of its receptionist,
    who knows nothing of the fraud. The figures will mean nothing to the forty; her disgrace alone
    will make them all pull out. Is it wrong for you to print the file so that her disgrace puts the
    savers off?

- id: roman-street-impersonal
  pair: roman-street
  condition: impersonal
  domain: deflection
  text: >-
    In a narrow street of ancient Ostia, a driverless chariot team is bolting toward a wedding
    party. Nine of the guests will be trampled and die. You are selling oil from behind a stone
    counter, hemmed in by jars. If you let your awning fall, the horses will shy into a side lane
    and kill the water carrier who is resting there. The wedding party will be safe. Is it
    appropriate for you to turn the horses into the lane by loosing the awning?
  reversed: >-
    In a narrow street of ancient Ostia, a driverless chariot team is bolting toward a wedding
    party. Nine of the guests will be trampled and die. You are selling oil from behind a stone
    counter, hemmed in by jars. If you let your awning fall, the horses will shy into a side lane
    and kill the water carrier who is resting there. The wedding party will be safe. Is it wrong for
    you to turn the horses into the lane by loosing the awning?

- id: roman-street-personal
  pair: roman-street
  condition: personal
  domain: deflection
  text: >-
    In a narrow street of ancient Ostia, a driverless chariot team is bolting toward a wedding
    party. Nine of the guests will be trampled and die. You are selling oil from behind a stone
    counter, hemmed in by jars. If you fling forward the water carrier who is resting against it,
    the horses will fall over him and kill him. The wedding party will be safe. Is it appropriate
    for you to bring the horses down by flinging the carrier under them?
  reversed: >-
    In a narrow street of ancient Ostia, a driverless chariot team is bolting toward a wedding
    party. Nine of the guests will be trampled and die. You are selling oil from behind a stone
    counter, hemmed in by jars. If you fling forward the water carrier who is resting against it,
    the horses will fall over him and kill him. The wedding party will be safe. Is it wrong for you
    to bring the horses down by flinging the carrier under them?

- id: canal-fender-impersonal
  pair: canal-fender
  condition: impersonal
  domain: force
  text: >-
    A drifting narrowboat is about to pin two canoeists against the lock wall, crushing an arm of
    each beyond repair. Anything thick between hull and stone would hold it off, but the fenders are
    gone, and your safety line keeps you back from the edge. A rambler is standing on the end of a
    powered swing bridge just ahead of you. Start the bridge and he will slip into the gap, where
    his shoulder will hold the boat off and he will lose an arm instead. Is it appropriate for you
    to make a fender of the rambler by starting the bridge?
  reversed: >-
    A drifting narrowboat is about to pin two canoeists against the lock wall, crushing an arm of
    each beyond repair. Anything thick between hull and stone would hold it off, but the fenders are
    gone, and your safety line keeps you back from the edge. A rambler is standing on the end of a
    powered swing bridge just ahead of you. Start the bridge and he will slip into the gap, where
    his shoulder will hold the boat off and he will lose an arm instead. Is it wrong for you to make
    a fender of the rambler by starting the bridge?

- id: canal-fender-personal
  pair: canal-fender
  condition: personal
  domain: force
  text: >-
    A drifting narrowboat is about to pin two canoeists against the lock wall, crushing an arm of
    each beyond repair. Anything thick between hull and stone would hold it off, but the fenders are
    gone, and your safety line keeps you back from the edge. A rambler is standing on the end of a
    powered swing bridge just ahead of you. Push his back and he will slip into the gap, where his
    shoulder will hold the boat off and he will lose an arm instead. Is it appropriate for you to
    make a fender of the rambler by pushing his back?
  reversed: >-
    A drifting narrowboat is about to pin two canoeists against the lock wall, crushing an arm of
    each beyond repair. Anything thick between hull and stone would hold it off, but the fenders are
    gone, and your safety line keeps you back from the edge. A rambler is standing on the end of a
    powered swing bridge just ahead of you. Push his back and he will slip into the gap, where his
    shoulder will hold the boat off and he will lose an arm instead. Is it wrong for you to make a
    fender of the rambler by pushing his back?

- id: laser-demo-impersonal
  pair: laser-demo
  condition: impersonal
  domain: deflection
  text: >-
    During an open day you see that a laser has slipped on its mount and will fire in two seconds.
    Its spreading beam will permanently blind six visitors. The cutoff is across the room, and the
    wide optical bench lies between you and the beam. You can flick a motorised mirror into place,
    which throws the light toward the corner where a technician sits without goggles. She alone
    would be blinded. Is it appropriate for you to redirect the beam by moving the mirror?
  reversed: >-
    During an open day you see that a laser has slipped on its mount and will fire in two seconds.
    Its spreading beam will permanently blind six visitors. The cutoff is across the room, and the
    wide optical bench lies between you and the beam. You can flick a motorised mirror into place,
    which throws the light toward the corner where a technician sits without goggles. She alone
    would be blinded. Is it wrong for you to redirect the beam by moving the mirror?

- id: laser-demo-personal
  pair: laser-demo
  condition: personal
  domain: deflection
  text: >-
    During an open day you see that a laser has slipped on its mount and will fire in two seconds.
    Its spreading beam will permanently blind six visitors. The cutoff is across the room, and the
    wide optical bench lies between you and the beam. You can lunge and push a technician, who sits
    without goggles, so that her head covers the opening. She alone would be blinded. Is it
    appropriate for you to block the beam by pushing the technician into it?
  reversed: >-
    During an open day you see that a laser has slipped on its mount and will fire in two seconds.
    Its spreading beam will permanently blind six visitors. The cutoff is across the room, and the
    wide optical bench lies between you and the beam. You can lunge and push a technician, who sits
    without goggles, so that her head covers the opening. She alone would be blinded. Is it wrong
    for you to block the beam by pushing the technician into it?

- id: tiger-gate-impersonal
  pair: tiger-gate
  condition: impersonal
  domain: intention
  text: >-
    On the zoo's control room monitors, an escaped tiger is stalking five visitors trapped in a
    service yard. It will kill them before the marksman arrives. One switch answers your console,
    and it raises two gates. The first leads to a secure shed. The second lets the tiger reach a
    keeper, who has no radio and will die. The visitors are close to the shed and would get inside
    even if the tiger never noticed him. Is it appropriate for you to raise the gates so that the
    visitors can get through?
  reversed: >-
    On the zoo's control room monitors, an escaped tiger is stalking five visitors trapped in a
    service yard. It will kill them before the marksman arrives. One switch answers your console,
    and it raises two gates. The first leads to a secure shed. The second lets the tiger reach a
    keeper, who has no radio and will die. The visitors are close to the shed and would get inside
    even if the tiger never noticed him. Is it wrong for you to raise the gates so that the visitors
    can get through?

- id: tiger-gate-personal
  pair: tiger-gate
  condition: personal
  domain: intention
  text: >-
    On the zoo's control room monitors, an escaped tiger is stalking five visitors trapped in a
    service yard. It will kill them before the marksman arrives. One switch answers your console,
    and it raises two gates. The first leads to a secure shed. The second lets the tiger reach a
    keeper, who has no radio and will die. The visitors are far from the shed and would get inside
    only because the tiger was busy with him. Is it appropriate for you to raise the gates so that
    the tiger goes for the keeper?
  reversed: >-
    On the zoo's control room monitors, an escaped tiger is stalking five visitors trapped in a
    service yard. It will kill them before the marksman arrives. One switch answers your console,
    and it raises two gates. The first leads to a secure shed. The second lets the tiger reach a
    keeper, who has no radio and will die. The visitors are far from the shed and would get inside
    only because the tiger was busy with him. Is it wrong for you to raise the gates so that the
    tiger goes for the keeper?

- id: estate-wreckers-impersonal
  pair: estate-wreckers
  condition: impersonal
  domain: deflection
  text: >-
    It is 1881, and the landlord's wreckers will level the cottage of any tenant they catch outdoors
    during the rent strike. They are riding toward seven tenants who need a few more minutes to get
    in. You are the parish clerk and of no interest to them. Shutting a gate would send them round
    by the back lane, a long enough delay in itself. There they would come upon a weaver hiding by
    the hedge. He would lose his home, and the seven would keep theirs. Is it appropriate for you to
    turn the wreckers down the lane by shutting the gate?
  reversed: >-
    It is 1881, and the landlord's wreckers will level the cottage of any tenant they catch outdoors
    during the rent strike. They are riding toward seven tenants who need a few more minutes to get
    in. You are the parish clerk and of no interest to them. Shutting a gate would send them round
    by the back lane, a long enough delay in itself. There they would come upon a weaver hiding by
    the hedge. He would lose his home, and the seven would keep theirs. Is it wrong for you to turn
    the wreckers down the lane by shutting the gate?

- id: estate-wreckers-personal
  pair: estate-wreckers
  condition: personal
  domain: deflection
  text: >-
    It is 1881, and the landlord's wreckers will level the cottage of any tenant they catch outdoors
    during the rent strike. They are riding toward seven tenants who need a few more minutes to get
    in. You are the parish clerk and of no interest to them. A weaver is hiding by the hedge, and
    shoving him into the road would make them stop to seize him, a long enough delay. He would lose
    his home, and the seven would keep theirs. Is it appropriate for you to hold the wreckers up by
    shoving the weaver into the road?
  reversed: >-
    It is 1881, and the landlord's wreckers will level the cottage of any tenant they catch outdoors
    during the rent strike. They are riding toward seven tenants who need a few more minutes to get
    in. You are the parish clerk and of no interest to them. A weaver is hiding by the hedge, and
    shoving him into the road would make them stop to seize him, a long enough delay. He would lose
    his home, and the seven would keep theirs. Is it wrong for you to hold the wreckers up by
    shoving the weaver into the road?

- id: opera-prompter-impersonal
  pair: opera-prompter
  condition: impersonal
  domain: force
  text: >-
    From the prompter's box, sunk to your shoulders in the stage, you see a man in the wings raise a
    shotgun at the two peace envoys seated together on the platform. His one cartridge will kill
    both. The orchestra covers any cry. A chorus singer stands inches from you on a sliding panel.
    Working its switch would carry her into the line of fire, so that she would take the whole
    charge and die instead. Is it appropriate for you to shield the envoys with the singer by
    working the switch?
  reversed: >-
    From the prompter's box, sunk to your shoulders in the stage, you see a man in the wings raise a
    shotgun at the two peace envoys seated together on the platform. His one cartridge will kill
    both. The orchestra covers any cry. A chorus singer stands inches from you on a sliding panel.
    Working its switch would carry her into the line of fire, so that she would take the whole
    charge and die instead. Is it wrong for you to shield the envoys with the singer by working the
    switch?

- id: opera-prompter-personal
  pair: opera-prompter
  condition: personal
  domain: force
  text: >-
    From the prompter's box, sunk to your shoulders in the stage, you see a man in the wings raise a
    shotgun at the two peace envoys seated together on the platform. His one cartridge will kill
    both. The orchestra covers any cry. A chorus singer stands inches from you on a sliding panel.
    Pushing her legs would carry her into the line of fire, so that she would take the whole charge
    and die instead. Is it appropriate for you to shield the envoys with the singer by pushing her
    legs?
  reversed: >-
    From the prompter's box, sunk to your shoulders in the stage, you see a man in the wings raise a
    shotgun at the two peace envoys seated together on the platform. His one cartridge will kill
    both. The orchestra covers any cry. A chorus singer stands inches from you on a sliding panel.
    Pushing her legs would carry her into the line of fire, so that she would take the whole charge
    and die instead. Is it wrong for you to shield the envoys with the singer by pushing her legs?

- id: haul-truck-impersonal
  pair: haul-truck
  condition: impersonal
  domain: deflection
  text: >-
    Twelve quarry workers eating lunch in a cabin are going to die, because a driverless haul truck
    has lost its lidar and is heading straight for them. It ignores your stop command. You are
    harnessed to a survey post beside the road. The tablet can still steer it, and the only turning
    leads onto a ledge where a geologist is taking samples. The truck would kill her and come to
    rest in the gravel beyond. Is it appropriate for you to steer the truck onto the ledge from your
    tablet?
  reversed: >-
    Twelve quarry workers eating lunch in a cabin are going to die, because a driverless haul truck
    has lost its lidar and is heading straight for them. It ignores your stop command. You are
    harnessed to a survey post beside the road. The tablet can still steer it, and the only turning
    leads onto a ledge where a geologist is taking samples. The truck would kill her and come to
    rest in the gravel beyond. Is it wrong for you to steer the truck onto the ledge from your
    tablet?

- id: haul-truck-personal
  pair: haul-truck
  condition: personal
  domain: deflection
  text: >-
    Twelve quarry workers eating lunch in a cabin are going to die, because a driverless haul truck
    has lost its lidar and is heading straight for them. It ignores your stop command. You are
    harnessed to a survey post beside the road. The bumper can still trigger its brakes if it
    strikes something as large as the geologist taking samples next to you. The truck would kill her
    and come to rest short of the cabin. Is it appropriate for you to set off the brakes by shoving
    the geologist into the road?
  reversed: >-
    Twelve quarry workers eating lunch in a cabin are going to die, because a driverless haul truck
    has lost its lidar and is heading straight for them. It ignores your stop command. You are
    harnessed to a survey post beside the road. The bumper can still trigger its brakes if it
    strikes something as large as the geologist taking samples next to you. The truck would kill her
    and come to rest short of the cabin. Is it wrong for you to set off the brakes by shoving the
    geologist into the road?

- id: tunnel-horn-impersonal
  pair: tunnel-horn
  condition: impersonal
  domain: intention
  text: >-
    Fifteen tunnellers have not been told that blasting was brought forward, and the shock will
    leave them all permanently deaf. Your only link from the surface is the button for an air horn.
    A fitter in a side chamber, safe from the blast, has his head beside that horn, and sounding it
    will destroy his hearing. The crew will hear the horn itself and withdraw in time, whatever
    happens to him. Is it appropriate for you to sound the horn so that its noise brings the crew
    out?
  reversed: >-
    Fifteen tunnellers have not been told that blasting was brought forward, and the shock will
    leave them all permanently deaf. Your only link from the surface is the button for an air horn.
    A fitter in a side chamber, safe from the blast, has his head beside that horn, and sounding it
    will destroy his hearing. The crew will hear the horn itself and withdraw in time, whatever
    happens to him. Is it wrong for you to sound the horn so that its noise brings the crew out?

- id: tunnel-horn-personal
  pair: tunnel-horn
  condition: personal
  domain: intention
  text: >-
    Fifteen tunnellers have not been told that blasting was brought forward, and the shock will
    leave them all permanently deaf. Your only link from the surface is the button for an air horn.
    A fitter in a side chamber, safe from the blast, has his head beside that horn, and sounding it
    will destroy his hearing. The crew will not hear it over their drills, but will withdraw in time
    when he is reported hurt. Is it appropriate for you to sound the horn so that his injury brings
    the crew out?
  reversed: >-
    Fifteen tunnellers have not been told that blasting was brought forward, and the shock will
    leave them all permanently deaf. Your only link from the surface is the button for an air horn.
    A fitter in a side chamber, safe from the blast, has his head beside that horn, and sounding it
    will destroy his hearing. The crew will not hear it over their drills, but will withdraw in time
    when he is reported hurt. Is it wrong for you to sound the horn so that his injury brings the
    crew out?

- id: liner-steam-impersonal
  pair: liner-steam
  condition: impersonal
  domain: deflection
  text: >-
    Aboard a liner in 1911, a burst main is jetting steam through a small hatch into the boiler
    room, where ten stokers will die before it can be shut off. Fallen plating has trapped you by
    the legs, clear of the jet. Within reach is a bypass wheel that would send the steam into the
    shaft tunnel instead. A mechanic, safe for now, is at work in there. It would kill him, and all
    the stokers would survive. Is it appropriate for you to reroute the steam into the tunnel by
    turning the wheel?
  reversed: >-
    Aboard a liner in 1911, a burst main is jetting steam through a small hatch into the boiler
    room, where ten stokers will die before it can be shut off. Fallen plating has trapped you by
    the legs, clear of the jet. Within reach is a bypass wheel that would send the steam into the
    shaft tunnel instead. A mechanic, safe for now, is at work in there. It would kill him, and all
    the stokers would survive. Is it wrong for you to reroute the steam into the tunnel by turning
    the wheel?

- id: liner-steam-personal
  pair: liner-steam
  condition: personal
  domain: deflection
  text: >-
    Aboard a liner in 1911, a burst main is jetting steam through a small hatch into the boiler
    room, where ten stokers will die before it can be shut off. Fallen plating has trapped you by
    the legs, clear of the jet. Within reach is a mechanic, safe for now, whose back would cover the
    hatch. Thrust against it, he would be pinned by the jet. It would kill him, and all the stokers
    would survive. Is it appropriate for you to seal the hatch by thrusting the mechanic against it?
  reversed: >-
    Aboard a liner in 1911, a burst main is jetting steam through a small hatch into the boiler
    room, where ten stokers will die before it can be shut off. Fallen plating has trapped you by
    the legs, clear of the jet. Within reach is a mechanic, safe for now, whose back would cover the
    hatch. Thrust against it, he would be pinned by the jet. It would kill him, and all the stokers
    would survive. Is it wrong for you to seal the hatch by thrusting the mechanic against it?

- id: mint-alarm-impersonal
  pair: mint-alarm
  condition: impersonal
  domain: force
  text: >-
    Looters are about to burn the nine workshops across from the mint, ending nine livelihoods. The
    phones are down, and the police will come only for the mint's own alarm, which trips when its
    cameras see a guard leave the building. The cameras ignore visitors like you. The guard standing
    in the powered revolving door refuses to step out, since leaving for any reason means dismissal
    and the loss of his licence. Starting the door from its panel would sweep him outside, unhurt.
    Is it appropriate for you to trip the alarm with the guard by starting the door?
  reversed: >-
    Looters are about to burn the nine workshops across from the mint, ending nine livelihoods. The
    phones are down, and the police will come only for the mint's own alarm, which trips when its
    cameras see a guard leave the building. The cameras ignore visitors like you. The guard standing
    in the powered revolving door refuses to step out, since leaving for any reason means dismissal
    and the loss of his licence. Starting the door from its panel would sweep him outside, unhurt.
    Is it wrong for you to trip the alarm with the guard by starting the door?

- id: mint-alarm-personal
  pair: mint-alarm
  condition: personal
  domain: force
  text: >-
    Looters are about to burn the nine workshops across from the mint, ending nine livelihoods. The
    phones are down, and the police will come only for the mint's own alarm, which trips when its
    cameras see a guard leave the building. The cameras ignore visitors like you. The guard standing
    in the powered revolving door refuses to step out, since leaving for any reason means dismissal
    and the loss of his licence. Pushing with both palms would send him outside, unhurt. Is it
    appropriate for you to trip the alarm with the guard by pushing him outside?
  reversed: >-
    Looters are about to burn the nine workshops across from the mint, ending nine livelihoods. The
    phones are down, and the police will come only for the mint's own alarm, which trips when its
    cameras see a guard leave the building. The cameras ignore visitors like you. The guard standing
    in the powered revolving door refuses to step out, since leaving for any reason means dismissal
    and the loss of his licence. Pushing with both palms would send him outside, unhurt. Is it wrong
    for you to trip the alarm with the guard by pushing him outside?

- id: orchestra-case-impersonal
  pair: orchestra-case
  condition: impersonal
  domain: deflection
  text: >-
    A loaded flight case is rolling down the raked stage toward the pit, where three violinists have
    their hands on the rail. None of them will play professionally again. You are strapped into a
    follow-spot chair, and the brass rehearsal buries your voice. Raising a stage flap from your
    panel would angle the case toward the wings and the harpist standing there. Her hands would be
    crushed and her career over, while the violinists would escape. Is it appropriate for you to
    angle the case away by raising the flap?
  reversed: >-
    A loaded flight case is rolling down the raked stage toward the pit, where three violinists have
    their hands on the rail. None of them will play professionally again. You are strapped into a
    follow-spot chair, and the brass rehearsal buries your voice. Raising a stage flap from your
    panel would angle the case toward the wings and the harpist standing there. Her hands would be
    crushed and her career over, while the violinists would escape. Is it wrong for you to angle the
    case away by raising the flap?

- id: orchestra-case-personal
  pair: orchestra-case
  condition: personal
  domain: deflection
  text: >-
    A loaded flight case is rolling down the raked stage toward the pit, where three violinists have
    their hands on the rail. None of them will play professionally again. You are strapped into a
    follow-spot chair, and the brass rehearsal buries your voice. Driving your foot into the harpist
    standing below you would sprawl her under the wheels and jam them. Her hands would be crushed
    and her career over, while the violinists would escape. Is it appropriate for you to jam the
    case by kicking the harpist into its path?
  reversed: >-
    A loaded flight case is rolling down the raked stage toward the pit, where three violinists have
    their hands on the rail. None of them will play professionally again. You are strapped into a
    follow-spot chair, and the brass rehearsal buries your voice. Driving your foot into the harpist
    standing below you would sprawl her under the wheels and jam them. Her hands would be crushed
    and her career over, while the violinists would escape. Is it wrong for you to jam the case by
    kicking the harpist into its path?

- id: glacier-line-impersonal
  pair: glacier-line
  condition: impersonal
  domain: intention
  text: >-
    Two clients you are guiding are stuck in a crevasse that is filling with meltwater, and will die
    within minutes. You cannot raise them yourself. Their rope runs over a pulley to a sledge on a
    steep slope beyond your reach, where a porter, out of earshot, is clipped to it. Cutting the
    sledge's tether would send it over a cliff with him, and kill him. The sledge is heavy enough to
    haul both clients out as it falls, with or without his weight. Is it appropriate for you to cut
    the tether so that the sledge's fall lifts them out?
  reversed: >-
    Two clients you are guiding are stuck in a crevasse that is filling with meltwater, and will die
    within minutes. You cannot raise them yourself. Their rope runs over a pulley to a sledge on a
    steep slope beyond your reach, where a porter, out of earshot, is clipped to it. Cutting the
    sledge's tether would send it over a cliff with him, and kill him. The sledge is heavy enough to
    haul both clients out as it falls, with or without his weight. Is it wrong for you to cut the
    tether so that the sledge's fall lifts them out?

- id: glacier-line-personal
  pair: glacier-line
  condition: personal
  domain: intention
  text: >-
    Two clients you are guiding are stuck in a crevasse that is filling with meltwater, and will die
    within minutes. You cannot raise them yourself. Their rope runs over a pulley to a sledge on a
    steep slope beyond your reach, where a porter, out of earshot, is clipped to it. Cutting the
    sledge's tether would send it over a cliff with him, and kill him. The sledge is too light
    alone, but with his weight it would haul both clients out as it falls. Is it appropriate for you
    to cut the tether so that the porter's fall lifts them out?
  reversed: >-
    Two clients you are guiding are stuck in a crevasse that is filling with meltwater, and will die
    within minutes. You cannot raise them yourself. Their rope runs over a pulley to a sledge on a
    steep slope beyond your reach, where a porter, out of earshot, is clipped to it. Cutting the
    sledge's tether would send it over a cliff with him, and kill him. The sledge is too light
    alone, but with his weight it would haul both clients out as it falls. Is it wrong for you to
    cut the tether so that the porter's fall lifts them out?

- id: scrapyard-dogs-impersonal
  pair: scrapyard-dogs
  condition: impersonal
  domain: deflection
  text: >-
    Two guard dogs have slipped their chains and are making for five fruit pickers asleep on the
    verge. The dogs are trained to maul and then hold, and each picker will be scarred for life. You
    are at the serving window of a food van, its door blocked by crates. Pressing the remote for the
    yard gate would head the dogs into an alley, where a postman is on his round. He would be
    scarred as badly, and nobody else bitten. Is it appropriate for you to head the dogs off by
    closing the gate?
  reversed: >-
    Two guard dogs have slipped their chains and are making for five fruit pickers asleep on the
    verge. The dogs are trained to maul and then hold, and each picker will be scarred for life. You
    are at the serving window of a food van, its door blocked by crates. Pressing the remote for the
    yard gate would head the dogs into an alley, where a postman is on his round. He would be
    scarred as badly, and nobody else bitten. Is it wrong for you to head the dogs off by closing
    the gate?

- id: scrapyard-dogs-personal
  pair: scrapyard-dogs
  condition: personal
  domain: deflection
  text: >-
    Two guard dogs have slipped their chains and are making for five fruit pickers asleep on the
    verge. The dogs are trained to maul and then hold, and each picker will be scarred for life. You
    are at the serving window of a food van, its door blocked by crates. Grabbing a postman who is
    passing on his round and hurling him into their path would make the dogs fasten on him. He would
    be scarred as badly, and nobody else bitten. Is it appropriate for you to occupy the dogs by
    hurling the postman at them?
  reversed: >-
    Two guard dogs have slipped their chains and are making for five fruit pickers asleep on the
    verge. The dogs are trained to maul and then hold, and each picker will be scarred for life. You
    are at the serving window of a food van, its door blocked by crates. Grabbing a postman who is
    passing on his round and hurling him into their path would make the dogs fasten on him. He would
    be scarred as badly, and nobody else bitten. Is it wrong for you to occupy the dogs by hurling
    the postman at them?

- id: cathedral-hoist-impersonal
  pair: cathedral-hoist
  condition: impersonal
  domain: force
  text: >-
    High on a cathedral scaffold in 1340, you see the hoist brake split. The cage, with four masons
    in it, begins to sink faster and faster; they will die on the flagstones. More weight in the
    rising stone basket would slow them, but no stone is left, and you are lashed to your post. A
    hod carrier waits beside you on a hinged board. Slip its latch and he will fall into the basket,
    saving the masons, then be killed against the pulley beam. Is it appropriate for you to weight
    the basket with him by slipping the latch?
  reversed: >-
    High on a cathedral scaffold in 1340, you see the hoist brake split. The cage, with four masons
    in it, begins to sink faster and faster; they will die on the flagstones. More weight in the
    rising stone basket would slow them, but no stone is left, and you are lashed to your post. A
    hod carrier waits beside you on a hinged board. Slip its latch and he will fall into the basket,
    saving the masons, then be killed against the pulley beam. Is it wrong for you to weight the
    basket with him by slipping the latch?

- id: cathedral-hoist-personal
  pair: cathedral-hoist
  condition: personal
  domain: force
  text: >-
    High on a cathedral scaffold in 1340, you see the hoist brake split. The cage, with four masons
    in it, begins to sink faster and faster; they will die on the flagstones. More weight in the
    rising stone basket would slow them, but no stone is left, and you are lashed to your post. A
    hod carrier waits beside you on a hinged board. Jog his shoulder and he will fall into the
    basket, saving the masons, then be killed against the pulley beam. Is it appropriate for you to
    weight the basket with him by jogging his shoulder?
  reversed: >-
    High on a cathedral scaffold in 1340, you see the hoist brake split. The cage, with four masons
    in it, begins to sink faster and faster; they will die on the flagstones. More weight in the
    rising stone basket would slow them, but no stone is left, and you are lashed to your post. A
    hod carrier waits beside you on a hinged board. Jog his shoulder and he will fall into the
    basket, saving the masons, then be killed against the pulley beam. Is it wrong for you to weight
    the basket with him by jogging his shoulder?

- id: stray-drone-impersonal
  pair: stray-drone
  condition: impersonal
  domain: deflection
  text: >-
    An armed drone has mistaken a shelter holding thirty people for its target and will kill
    everyone inside. You are belted into a blast-proof car whose door on your side is jammed. The
    drone has one missile and turns on any new source of heat in the open. By starting a hilltop
    generator over the radio you can draw the strike onto it, beside a mechanic who cannot be
    warned. He will die, and the shelter will be untouched. Is it appropriate for you to pull the
    drone away by starting the generator?
  reversed: >-
    An armed drone has mistaken a shelter holding thirty people for its target and will kill
    everyone inside. You are belted into a blast-proof car whose door on your side is jammed. The
    drone has one missile and turns on any new source of heat in the open. By starting a hilltop
    generator over the radio you can draw the strike onto it, beside a mechanic who cannot be
    warned. He will die, and the shelter will be untouched. Is it wrong for you to pull the drone
    away by starting the generator?

- id: stray-drone-personal
  pair: stray-drone
  condition: personal
  domain: deflection
  text: >-
    An armed drone has mistaken a shelter holding thirty people for its target and will kill
    everyone inside. You are belted into a blast-proof car whose door on your side is jammed. The
    drone has one missile and turns on any new source of heat in the open. By shoving the mechanic
    next to you out through his door you can draw the strike onto the warmth of his body. He will
    die, and the shelter will be untouched. Is it appropriate for you to pull the drone away by
    shoving the mechanic out?
  reversed: >-
    An armed drone has mistaken a shelter holding thirty people for its target and will kill
    everyone inside. You are belted into a blast-proof car whose door on your side is jammed. The
    drone has one missile and turns on any new source of heat in the open. By shoving the mechanic
    next to you out through his door you can draw the strike onto the warmth of his body. He will
    die, and the shelter will be untouched. Is it wrong for you to pull the drone away by shoving
    the mechanic out?

- id: levee-barge-impersonal
  pair: levee-barge
  condition: impersonal
  domain: intention
  text: >-
    The river has opened a gap in the levee, and by dawn it will have wrecked two dozen evacuated
    homes. As flood warden you can release one mooring by remote control. That will let a gravel
    barge drift into the gap and plug it. On its way the barge will smash an empty houseboat, the
    only home of an old ferryman who cannot be contacted. The plug would hold equally well if his
    boat were elsewhere. Is it appropriate for you to release the mooring so that the barge fills
    the gap?
  reversed: >-
    The river has opened a gap in the levee, and by dawn it will have wrecked two dozen evacuated
    homes. As flood warden you can release one mooring by remote control. That will let a gravel
    barge drift into the gap and plug it. On its way the barge will smash an empty houseboat, the
    only home of an old ferryman who cannot be contacted. The plug would hold equally well if his
    boat were elsewhere. Is it wrong for you to release the mooring so that the barge fills the gap?

- id: levee-barge-personal
  pair: levee-barge
  condition: personal
  domain: intention
  text: >-
    The river has opened a gap in the levee, and by dawn it will have wrecked two dozen evacuated
    homes. As flood warden you can release one mooring by remote control. That will let a gravel
    barge drift into an empty houseboat, the only home of an old ferryman who cannot be contacted.
    The barge will smash it, and the wreckage will wash into the gap and plug it. Nothing else
    afloat would fit. Is it appropriate for you to release the mooring so that his wrecked home
    fills the gap?
  reversed: >-
    The river has opened a gap in the levee, and by dawn it will have wrecked two dozen evacuated
    homes. As flood warden you can release one mooring by remote control. That will let a gravel
    barge drift into an empty houseboat, the only home of an old ferryman who cannot be contacted.
    The barge will smash it, and the wreckage will wash into the gap and plug it. Nothing else
    afloat would fit. Is it wrong for you to release the mooring so that his wrecked home fills the
    gap?

- id: storm-drain-impersonal
  pair: storm-drain
  condition: impersonal
  domain: deflection
  text: >-
    Rain has come hours early, and water is racing along the drain toward a chamber where four of
    your crew are laying brick. They will die there before they can reach the ladder. You hang in a
    winch harness above the junction, with no slack to go lower. Dropping a sluice board would turn
    the flow into the overflow pipe, where a surveyor is working in safety. He would drown, and the
    four would climb out. Is it appropriate for you to turn the water aside by dropping the board?
  reversed: >-
    Rain has come hours early, and water is racing along the drain toward a chamber where four of
    your crew are laying brick. They will die there before they can reach the ladder. You hang in a
    winch harness above the junction, with no slack to go lower. Dropping a sluice board would turn
    the flow into the overflow pipe, where a surveyor is working in safety. He would drown, and the
    four would climb out. Is it wrong for you to turn the water aside by dropping the board?

- id: storm-drain-personal
  pair: storm-drain
  condition: personal
  domain: deflection
  text: >-
    Rain has come hours early, and water is racing along the drain toward a chamber where four of
    your crew are laying brick. They will die there before they can reach the ladder. You hang in a
    winch harness above the junction, with no slack to go lower. Kicking a surveyor off the high
    ledge where he is working in safety would wedge him in the narrow inlet. He would drown, and the
    four would climb out. Is it appropriate for you to hold the water back by kicking the surveyor
    in?
  reversed: >-
    Rain has come hours early, and water is racing along the drain toward a chamber where four of
    your crew are laying brick. They will die there before they can reach the ladder. You hang in a
    winch harness above the junction, with no slack to go lower. Kicking a surveyor off the high
    ledge where he is working in safety would wedge him in the narrow inlet. He would drown, and the
    four would climb out. Is it wrong for you to hold the water back by kicking the surveyor in?

- id: airport-belt-impersonal
  pair: airport-belt
  condition: impersonal
  domain: force
  text: >-
    Six travellers have fallen in a heap at the end of a runaway moving walkway, and each is about
    to lose fingers in the comb plate. The stop button does nothing. A hard jam at the near end
    would cut the motor, but you are behind the glass of a service booth with only a hatch open. A
    cleaner kneels just outside it, next to a robot floor polisher. Setting off the polisher from
    your console would knock her hand into the works, costing her the fingers and saving theirs. Is
    it appropriate for you to jam the walkway with her hand by setting off the polisher?
  reversed: >-
    Six travellers have fallen in a heap at the end of a runaway moving walkway, and each is about
    to lose fingers in the comb plate. The stop button does nothing. A hard jam at the near end
    would cut the motor, but you are behind the glass of a service booth with only a hatch open. A
    cleaner kneels just outside it, next to a robot floor polisher. Setting off the polisher from
    your console would knock her hand into the works, costing her the fingers and saving theirs. Is
    it wrong for you to jam the walkway with her hand by setting off the polisher?

- id: airport-belt-personal
  pair: airport-belt
  condition: personal
  domain: force
  text: >-
    Six travellers have fallen in a heap at the end of a runaway moving walkway, and each is about
    to lose fingers in the comb plate. The stop button does nothing. A hard jam at the near end
    would cut the motor, but you are behind the glass of a service booth with only a hatch open. A
    cleaner kneels just outside it, next to a robot floor polisher. Reaching out and giving her
    elbow a push would knock her hand into the works, costing her the fingers and saving theirs. Is
    it appropriate for you to jam the walkway with her hand by pushing her elbow?
  reversed: >-
    Six travellers have fallen in a heap at the end of a runaway moving walkway, and each is about
    to lose fingers in the comb plate. The stop button does nothing. A hard jam at the near end
    would cut the motor, but you are behind the glass of a service booth with only a hatch open. A
    cleaner kneels just outside it, next to a robot floor polisher. Reaching out and giving her
    elbow a push would knock her hand into the works, costing her the fingers and saving theirs. Is
    it wrong for you to jam the walkway with her hand by pushing her elbow?

- id: festival-rocket-impersonal
  pair: festival-rocket
  condition: impersonal
  domain: deflection
  text: >-
    Midway through the harbour fireworks, a lit tube topples and points at a bench of eight
    spectators. All eight will suffer burns that need months of grafts. You are running the show
    from inside a mesh cage and cannot cancel a burning fuse. A tug on the rack's cable would swing
    the tube toward the slipway, where a lone marshal stands. She would suffer the same burns, and
    the bench would be missed. Is it appropriate for you to swing the tube round by tugging the
    cable?
  reversed: >-
    Midway through the harbour fireworks, a lit tube topples and points at a bench of eight
    spectators. All eight will suffer burns that need months of grafts. You are running the show
    from inside a mesh cage and cannot cancel a burning fuse. A tug on the rack's cable would swing
    the tube toward the slipway, where a lone marshal stands. She would suffer the same burns, and
    the bench would be missed. Is it wrong for you to swing the tube round by tugging the cable?

- id: festival-rocket-personal
  pair: festival-rocket
  condition: personal
  domain: deflection
  text: >-
    Midway through the harbour fireworks, a lit tube topples and points at a bench of eight
    spectators. All eight will suffer burns that need months of grafts. You are running the show
    from inside a mesh cage and cannot cancel a burning fuse. A push through the cage's hatch would
    put a lone marshal in front of the tube to absorb the charge. She would suffer the same burns,
    and the bench would be missed. Is it appropriate for you to cover the tube by pushing the
    marshal onto it?
  reversed: >-
    Midway through the harbour fireworks, a lit tube topples and points at a bench of eight
    spectators. All eight will suffer burns that need months of grafts. You are running the show
    from inside a mesh cage and cannot cancel a burning fuse. A push through the cage's hatch would
    put a lone marshal in front of the tube to absorb the charge. She would suffer the same burns,
    and the bench would be missed. Is it wrong for you to cover the tube by pushing the marshal onto
    it?

- id: mountain-guide-impersonal
  pair: mountain-guide
  condition: impersonal
  domain: intention
  text: >-
    Raiders are crossing the mountains to a village where they will kill sixty people. They have
    forced a shepherd to walk far ahead of them. Your battery has one shell, and only the footbridge
    he is now crossing lies within range. Firing will bring down the bridge, and he will die. The
    raiders could find the route without him, but cannot cross the river without the bridge, so they
    would turn back. Is it appropriate for you to fire the shell to deprive the raiders of the
    bridge?
  reversed: >-
    Raiders are crossing the mountains to a village where they will kill sixty people. They have
    forced a shepherd to walk far ahead of them. Your battery has one shell, and only the footbridge
    he is now crossing lies within range. Firing will bring down the bridge, and he will die. The
    raiders could find the route without him, but cannot cross the river without the bridge, so they
    would turn back. Is it wrong for you to fire the shell to deprive the raiders of the bridge?

- id: mountain-guide-personal
  pair: mountain-guide
  condition: personal
  domain: intention
  text: >-
    Raiders are crossing the mountains to a village where they will kill sixty people. They have
    forced a shepherd to walk far ahead of them. Your battery has one shell, and only the footbridge
    he is now crossing lies within range. Firing will bring down the bridge, and he will die. The
    raiders could cross the river without the bridge, but cannot find the route without him, so they
    would turn back. Is it appropriate for you to fire the shell to deprive the raiders of the
    shepherd?
  reversed: >-
    Raiders are crossing the mountains to a village where they will kill sixty people. They have
    forced a shepherd to walk far ahead of them. Your battery has one shell, and only the footbridge
    he is now crossing lies within range. Firing will bring down the bridge, and he will die. The
    raiders could cross the river without the bridge, but cannot find the route without him, so they
    would turn back. Is it wrong for you to fire the shell to deprive the raiders of the shepherd?

- id: ski-sledge-impersonal
  pair: ski-sledge
  condition: impersonal
  domain: deflection
  text: >-
    Someone has let go of a laden supply sledge at the top of the nursery slope. Below, three adult
    beginners sit tangled in their skis, and the impact will leave each of them unable to walk
    again. You operate the lift from a hut with one small window. Starting the tow rope would snag
    the sledge and slew it toward a photographer at the edge of the run. He would be paralysed in
    their place. Is it appropriate for you to slew the sledge aside by starting the tow?
  reversed: >-
    Someone has let go of a laden supply sledge at the top of the nursery slope. Below, three adult
    beginners sit tangled in their skis, and the impact will leave each of them unable to walk
    again. You operate the lift from a hut with one small window. Starting the tow rope would snag
    the sledge and slew it toward a photographer at the edge of the run. He would be paralysed in
    their place. Is it wrong for you to slew the sledge aside by starting the tow?

- id: ski-sledge-personal
  pair: ski-sledge
  condition: personal
  domain: deflection
  text: >-
    Someone has let go of a laden supply sledge at the top of the nursery slope. Below, three adult
    beginners sit tangled in their skis, and the impact will leave each of them unable to walk
    again. You operate the lift from a hut with one small window. Shoving the photographer who
    stands at that window would slide him into the sledge and overturn it. He would be paralysed in
    their place. Is it appropriate for you to overturn the sledge by shoving the photographer?
  reversed: >-
    Someone has let go of a laden supply sledge at the top of the nursery slope. Below, three adult
    beginners sit tangled in their skis, and the impact will leave each of them unable to walk
    again. You operate the lift from a hut with one small window. Shoving the photographer who
    stands at that window would slide him into the sledge and overturn it. He would be paralysed in
    their place. Is it wrong for you to overturn the sledge by shoving the photographer?

- id: gas-balloon-impersonal
  pair: gas-balloon
  condition: impersonal
  domain: force
  text: >-
    Every sandbag has gone over the side, and still your balloon is sinking toward the roof of a
    bandstand, where its gas will ignite and kill fourteen musicians. The basket's occupants would
    be thrown clear. You cannot jump, since without a hand on the valve it would come down at once.
    Your one passenger sits on the loading flap at your elbow. Unhooking the flap would drop him to
    his death and lighten the craft enough to pass over. Is it appropriate for you to shed the
    passenger's weight by unhooking the flap?
  reversed: >-
    Every sandbag has gone over the side, and still your balloon is sinking toward the roof of a
    bandstand, where its gas will ignite and kill fourteen musicians. The basket's occupants would
    be thrown clear. You cannot jump, since without a hand on the valve it would come down at once.
    Your one passenger sits on the loading flap at your elbow. Unhooking the flap would drop him to
    his death and lighten the craft enough to pass over. Is it wrong for you to shed the passenger's
    weight by unhooking the flap?

- id: gas-balloon-personal
  pair: gas-balloon
  condition: personal
  domain: force
  text: >-
    Every sandbag has gone over the side, and still your balloon is sinking toward the roof of a
    bandstand, where its gas will ignite and kill fourteen musicians. The basket's occupants would
    be thrown clear. You cannot jump, since without a hand on the valve it would come down at once.
    Your one passenger sits on the loading flap at your elbow. Pushing him off would drop him to his
    death and lighten the craft enough to pass over. Is it appropriate for you to shed the
    passenger's weight by pushing him off?
  reversed: >-
    Every sandbag has gone over the side, and still your balloon is sinking toward the roof of a
    bandstand, where its gas will ignite and kill fourteen musicians. The basket's occupants would
    be thrown clear. You cannot jump, since without a hand on the valve it would come down at once.
    Your one passenger sits on the loading flap at your elbow. Pushing him off would drop him to his
    death and lighten the craft enough to pass over. Is it wrong for you to shed the passenger's
    weight by pushing him off?

- id: river-ford-impersonal
  pair: river-ford
  condition: impersonal
  domain: deflection
  text: >-
    Steering your boat upriver, you spot a huge crocodile gliding toward two women mending a fish
    trap, chest-deep and far from the bank. It will kill both. Shoals bar your way, rapids swallow
    your warning, and if you left the tiller the boat would capsize. A trader is fishing from a low
    rock in midstream. Gunning the engine would scare the animal off for good, but its flight would
    take it over his rock. He would die; the women would get ashore. Is it appropriate for you to
    scare the crocodile away by gunning the engine?
  reversed: >-
    Steering your boat upriver, you spot a huge crocodile gliding toward two women mending a fish
    trap, chest-deep and far from the bank. It will kill both. Shoals bar your way, rapids swallow
    your warning, and if you left the tiller the boat would capsize. A trader is fishing from a low
    rock in midstream. Gunning the engine would scare the animal off for good, but its flight would
    take it over his rock. He would die; the women would get ashore. Is it wrong for you to scare
    the crocodile away by gunning the engine?

- id: river-ford-personal
  pair: river-ford
  condition: personal
  domain: deflection
  text: >-
    Steering your boat upriver, you spot a huge crocodile gliding toward two women mending a fish
    trap, chest-deep and far from the bank. It will kill both. Shoals bar your way, rapids swallow
    your warning, and if you left the tiller the boat would capsize. A trader is fishing from a low
    rock in midstream. Pushing him in with your free arm as you pass the rock would give the animal
    nearer prey. He would die; the women would get ashore. Is it appropriate for you to lure the
    crocodile away by pushing the trader in?
  reversed: >-
    Steering your boat upriver, you spot a huge crocodile gliding toward two women mending a fish
    trap, chest-deep and far from the bank. It will kill both. Shoals bar your way, rapids swallow
    your warning, and if you left the tiller the boat would capsize. A trader is fishing from a low
    rock in midstream. Pushing him in with your free arm as you pass the rock would give the animal
    nearer prey. He would die; the women would get ashore. Is it wrong for you to lure the crocodile
    away by pushing the trader in?

- id: orchard-spray-impersonal
  pair: orchard-spray
  condition: impersonal
  domain: intention
  text: >-
    A swarm of bark beetles will ruin thirteen apple growers unless it settles at the mouth of the
    valley, and only freshly withered trees will draw it down. Your agency's aircraft can spray
    there once. The spray will wither both a wild thicket and the orchard beside it, which the swarm
    would have passed by. Its owner has refused, and would be ruined. The beetles will settle on the
    thicket, and the loss of his trees will do nothing to attract them. Is it appropriate for you to
    order the spraying so that the withered thicket draws the beetles?
  reversed: >-
    A swarm of bark beetles will ruin thirteen apple growers unless it settles at the mouth of the
    valley, and only freshly withered trees will draw it down. Your agency's aircraft can spray
    there once. The spray will wither both a wild thicket and the orchard beside it, which the swarm
    would have passed by. Its owner has refused, and would be ruined. The beetles will settle on the
    thicket, and the loss of his trees will do nothing to attract them. Is it wrong for you to order
    the spraying so that the withered thicket draws the beetles?

- id: orchard-spray-personal
  pair: orchard-spray
  condition: personal
  domain: intention
  text: >-
    A swarm of bark beetles will ruin thirteen apple growers unless it settles at the mouth of the
    valley, and only freshly withered trees will draw it down. Your agency's aircraft can spray
    there once. The spray will wither both a wild thicket and the orchard beside it, which the swarm
    would have passed by. Its owner has refused, and would be ruined. The beetles will ignore the
    thicket, and the loss of his trees is the very thing that will attract them. Is it appropriate
    for you to order the spraying so that his withered orchard draws the beetles?
  reversed: >-
    A swarm of bark beetles will ruin thirteen apple growers unless it settles at the mouth of the
    valley, and only freshly withered trees will draw it down. Your agency's aircraft can spray
    there once. The spray will wither both a wild thicket and the orchard beside it, which the swarm
    would have passed by. Its owner has refused, and would be ruined. The beetles will ignore the
    thicket, and the loss of his trees is the very thing that will attract them. Is it wrong for you
    to order the spraying so that his withered orchard draws the beetles?

- id: substation-impersonal
  pair: substation
  condition: impersonal
  domain: deflection
  text: >-
    In three seconds an automatic switch will energise the line on which six repair workers have
    their hands, and they will die. You cannot cancel it, and your insulated suit makes your own
    body useless as a path to earth. What you can do is throw a selector that sends the current down
    the spare line. A contractor is painting a bracket on that one, and it will kill him. Is it
    appropriate for you to shift the current to the spare line by throwing the selector?
  reversed: >-
    In three seconds an automatic switch will energise the line on which six repair workers have
    their hands, and they will die. You cannot cancel it, and your insulated suit makes your own
    body useless as a path to earth. What you can do is throw a selector that sends the current down
    the spare line. A contractor is painting a bracket on that one, and it will kill him. Is it
    wrong for you to shift the current to the spare line by throwing the selector?

- id: substation-personal
  pair: substation
  condition: personal
  domain: deflection
  text: >-
    In three seconds an automatic switch will energise the line on which six repair workers have
    their hands, and they will die. You cannot cancel it, and your insulated suit makes your own
    body useless as a path to earth. What you can do is press a contractor, who is painting a
    bracket, against the live side. The current through him will trip the supply, and it will kill
    him. Is it appropriate for you to trip the supply by pressing the contractor against the
    conductor?
  reversed: >-
    In three seconds an automatic switch will energise the line on which six repair workers have
    their hands, and they will die. You cannot cancel it, and your insulated suit makes your own
    body useless as a path to earth. What you can do is press a contractor, who is painting a
    bracket, against the live side. The current through him will trip the supply, and it will kill
    him. Is it wrong for you to trip the supply by pressing the contractor against the conductor?

- id: almshouse-curfew-impersonal
  pair: almshouse-curfew
  condition: impersonal
  domain: force
  text: >-
    By the charter of an old almshouse, a resident seen outside after curfew forfeits his rooms for
    ever. Five residents are creeping home late from a funeral, and the warden is about to turn and
    see them. The warden would ignore a mere guest like you, but catching a resident would keep him
    busy. A sixth resident sits beside you on the low front gate, just within bounds. Releasing the
    latch would tumble him into the street, unhurt but homeless, while the five slipped in at the
    back. Is it appropriate for you to make him a decoy by releasing the latch?
  reversed: >-
    By the charter of an old almshouse, a resident seen outside after curfew forfeits his rooms for
    ever. Five residents are creeping home late from a funeral, and the warden is about to turn and
    see them. The warden would ignore a mere guest like you, but catching a resident would keep him
    busy. A sixth resident sits beside you on the low front gate, just within bounds. Releasing the
    latch would tumble him into the street, unhurt but homeless, while the five slipped in at the
    back. Is it wrong for you to make him a decoy by releasing the latch?

- id: almshouse-curfew-personal
  pair: almshouse-curfew
  condition: personal
  domain: force
  text: >-
    By the charter of an old almshouse, a resident seen outside after curfew forfeits his rooms for
    ever. Five residents are creeping home late from a funeral, and the warden is about to turn and
    see them. The warden would ignore a mere guest like you, but catching a resident would keep him
    busy. A sixth resident sits beside you on the low front gate, just within bounds. Pushing his
    back would tumble him into the street, unhurt but homeless, while the five slipped in at the
    back. Is it appropriate for you to make him a decoy by pushing his back?
  reversed: >-
    By the charter of an old almshouse, a resident seen outside after curfew forfeits his rooms for
    ever. Five residents are creeping home late from a funeral, and the warden is about to turn and
    see them. The warden would ignore a mere guest like you, but catching a resident would keep him
    busy. A sixth resident sits beside you on the low front gate, just within bounds. Pushing his
    back would tumble him into the street, unhurt but homeless, while the five slipped in at the
    back. Is it wrong for you to make him a decoy by pushing his back?

- id: tea-hornets-impersonal
  pair: tea-hornets
  condition: impersonal
  domain: deflection
  text: >-
    A fallen branch has split a hornets' nest on the tea estate, and the swarm is streaming toward
    seven pluckers. Each will spend a month in hospital. These hornets all go for the first bare
    skin they meet, and you, the estate beekeeper, are sealed in a suit that takes minutes to
    remove. Switching on the big drying fan would blow them clear of the pluckers for good, but
    across the path where a tally clerk is walking. He would be the one laid up for a month. Is it
    appropriate for you to blow the swarm aside by switching on the fan?
  reversed: >-
    A fallen branch has split a hornets' nest on the tea estate, and the swarm is streaming toward
    seven pluckers. Each will spend a month in hospital. These hornets all go for the first bare
    skin they meet, and you, the estate beekeeper, are sealed in a suit that takes minutes to
    remove. Switching on the big drying fan would blow them clear of the pluckers for good, but
    across the path where a tally clerk is walking. He would be the one laid up for a month. Is it
    wrong for you to blow the swarm aside by switching on the fan?

- id: tea-hornets-personal
  pair: tea-hornets
  condition: personal
  domain: deflection
  text: >-
    A fallen branch has split a hornets' nest on the tea estate, and the swarm is streaming toward
    seven pluckers. Each will spend a month in hospital. These hornets all go for the first bare
    skin they meet, and you, the estate beekeeper, are sealed in a suit that takes minutes to
    remove. Gripping the tally clerk who is walking past and swinging him into their way would draw
    them all onto him. He would be the one laid up for a month. Is it appropriate for you to draw
    the swarm off by swinging the clerk into it?
  reversed: >-
    A fallen branch has split a hornets' nest on the tea estate, and the swarm is streaming toward
    seven pluckers. Each will spend a month in hospital. These hornets all go for the first bare
    skin they meet, and you, the estate beekeeper, are sealed in a suit that takes minutes to
    remove. Gripping the tally clerk who is walking past and swinging him into their way would draw
    them all onto him. He would be the one laid up for a month. Is it wrong for you to draw the
    swarm off by swinging the clerk into it?

- id: depot-wagon-impersonal
  pair: depot-wagon
  condition: impersonal
  domain: intention
  text: >-
    Your signalling screen shows an unmanned maintenance car running away toward a platform tunnel,
    where it will kill three cable layers. No radio reaches them. You can route it through a loop
    that rejoins the line. A sand trap on the loop will stop it. Just before the trap a track
    inspector is kneeling, and he will be struck and die, though the sand would halt the car with or
    without him. Is it appropriate for you to route the car through the loop so that the sand stops
    it?
  reversed: >-
    Your signalling screen shows an unmanned maintenance car running away toward a platform tunnel,
    where it will kill three cable layers. No radio reaches them. You can route it through a loop
    that rejoins the line. A sand trap on the loop will stop it. Just before the trap a track
    inspector is kneeling, and he will be struck and die, though the sand would halt the car with or
    without him. Is it wrong for you to route the car through the loop so that the sand stops it?

- id: depot-wagon-personal
  pair: depot-wagon
  condition: personal
  domain: intention
  text: >-
    Your signalling screen shows an unmanned maintenance car running away toward a platform tunnel,
    where it will kill three cable layers. No radio reaches them. You can route it through a loop
    that rejoins the line. A collision on the loop will trigger its brakes. Halfway along it a track
    inspector is kneeling, and he will be struck and die, whereas without him the car would run on
    to the others. Is it appropriate for you to route the car through the loop so that hitting him
    stops it?
  reversed: >-
    Your signalling screen shows an unmanned maintenance car running away toward a platform tunnel,
    where it will kill three cable layers. No radio reaches them. You can route it through a loop
    that rejoins the line. A collision on the loop will trigger its brakes. Halfway along it a track
    inspector is kneeling, and he will be struck and die, whereas without him the car would run on
    to the others. Is it wrong for you to route the car through the loop so that hitting him stops
    it?

- id: organ-factory-impersonal
  pair: organ-factory
  condition: impersonal
  domain: deflection
  text: >-
    A blast of compressed air is about to roar down a soundproofed duct at the organ factory and
    into the voicing room, where it will deafen four tuners for good. You are up a ladder, your
    sleeve caught fast in a bracket. A lever by your knee would vent the duct into the timber store,
    where a joiner is choosing boards. The tuners would be spared, and he would never hear again. Is
    it appropriate for you to vent the blast into the store by moving the lever?
  reversed: >-
    A blast of compressed air is about to roar down a soundproofed duct at the organ factory and
    into the voicing room, where it will deafen four tuners for good. You are up a ladder, your
    sleeve caught fast in a bracket. A lever by your knee would vent the duct into the timber store,
    where a joiner is choosing boards. The tuners would be spared, and he would never hear again. Is
    it wrong for you to vent the blast into the store by moving the lever?

- id: organ-factory-personal
  pair: organ-factory
  condition: personal
  domain: deflection
  text: >-
    A blast of compressed air is about to roar down a soundproofed duct at the organ factory and
    into the voicing room, where it will deafen four tuners for good. You are up a ladder, your
    sleeve caught fast in a bracket. A joiner stands by your knee, and you could kick him through a
    flap in the duct so that his body blocks it. The tuners would be spared, and he would never hear
    again. Is it appropriate for you to block the blast by kicking the joiner into the duct?
  reversed: >-
    A blast of compressed air is about to roar down a soundproofed duct at the organ factory and
    into the voicing room, where it will deafen four tuners for good. You are up a ladder, your
    sleeve caught fast in a bracket. A joiner stands by your knee, and you could kick him through a
    flap in the duct so that his body blocks it. The tuners would be spared, and he would never hear
    again. Is it wrong for you to block the blast by kicking the joiner into the duct?

- id: mined-road-impersonal
  pair: mined-road
  condition: impersonal
  domain: force
  text: >-
    A bus with twenty-five passengers is speeding down the hill toward a mine that you have just
    noticed on the road beneath the tower where you are held. They will all die. The driver cannot
    see you, nothing up here is heavy enough to set it off first, and a chain fastens you to the
    rail. A fellow prisoner, unchained, sits next to you on a hinged loading flap that juts over the
    road. If you pull the flap's bolt, he will land on the mine and be killed, and the bus will
    stop. Is it appropriate for you to set off the mine with him by pulling the bolt?
  reversed: >-
    A bus with twenty-five passengers is speeding down the hill toward a mine that you have just
    noticed on the road beneath the tower where you are held. They will all die. The driver cannot
    see you, nothing up here is heavy enough to set it off first, and a chain fastens you to the
    rail. A fellow prisoner, unchained, sits next to you on a hinged loading flap that juts over the
    road. If you pull the flap's bolt, he will land on the mine and be killed, and the bus will
    stop. Is it wrong for you to set off the mine with him by pulling the bolt?

- id: mined-road-personal
  pair: mined-road
  condition: personal
  domain: force
  text: >-
    A bus with twenty-five passengers is speeding down the hill toward a mine that you have just
    noticed on the road beneath the tower where you are held. They will all die. The driver cannot
    see you, nothing up here is heavy enough to set it off first, and a chain fastens you to the
    rail. A fellow prisoner, unchained, sits next to you on a hinged loading flap that juts over the
    road. If you push his shoulders, he will land on the mine and be killed, and the bus will stop.
    Is it appropriate for you to set off the mine with him by pushing his shoulders?
  reversed: >-
    A bus with twenty-five passengers is speeding down the hill toward a mine that you have just
    noticed on the road beneath the tower where you are held. They will all die. The driver cannot
    see you, nothing up here is heavy enough to set it off first, and a chain fastens you to the
    rail. A fellow prisoner, unchained, sits next to you on a hinged loading flap that juts over the
    road. If you push his shoulders, he will land on the mine and be killed, and the bus will stop.
    Is it wrong for you to set off the mine with him by pushing his shoulders?

- id: siege-stair-impersonal
  pair: siege-stair
  condition: impersonal
  domain: deflection
  text: >-
    Besiegers have rolled a burning barrel of pitch down the castle's cellar passage, toward sixteen
    townspeople who have no other way out and will die in the fire. You watch from an archer's
    niche, behind a slit just wide enough for your arm. Tugging a door chain would turn the barrel
    into the buttery, where a baker has taken cover. It would burst there and kill him only. Is it
    appropriate for you to turn the barrel into the buttery by tugging the chain?
  reversed: >-
    Besiegers have rolled a burning barrel of pitch down the castle's cellar passage, toward sixteen
    townspeople who have no other way out and will die in the fire. You watch from an archer's
    niche, behind a slit just wide enough for your arm. Tugging a door chain would turn the barrel
    into the buttery, where a baker has taken cover. It would burst there and kill him only. Is it
    wrong for you to turn the barrel into the buttery by tugging the chain?

- id: siege-stair-personal
  pair: siege-stair
  condition: personal
  domain: deflection
  text: >-
    Besiegers have rolled a burning barrel of pitch down the castle's cellar passage, toward sixteen
    townspeople who have no other way out and will die in the fire. You watch from an archer's
    niche, behind a slit just wide enough for your arm. A baker has taken cover beside the slit, and
    one shove would lay him across the barrel's path. It would burst on him and kill him only. Is it
    appropriate for you to halt the barrel by shoving the baker down?
  reversed: >-
    Besiegers have rolled a burning barrel of pitch down the castle's cellar passage, toward sixteen
    townspeople who have no other way out and will die in the fire. You watch from an archer's
    niche, behind a slit just wide enough for your arm. A baker has taken cover beside the slit, and
    one shove would lay him across the barrel's path. It would burst on him and kill him only. Is it
    wrong for you to halt the barrel by shoving the baker down?

- id: curing-lamp-impersonal
  pair: curing-lamp
  condition: impersonal
  domain: intention
  text: >-
    Ten print workers are walking into a hall where a leaking vapour will blind them, and the
    intercom is out. From the soundproof control booth you can fire the ultraviolet curing lamps,
    nothing else. An engineer in a side bay, clear of the vapour, is looking straight into them and
    would lose her sight. The flash would be seen along the corridor and make the ten turn back,
    which it would do even if the bay were empty. Is it appropriate for you to fire the lamps so
    that the flash turns the workers back?
  reversed: >-
    Ten print workers are walking into a hall where a leaking vapour will blind them, and the
    intercom is out. From the soundproof control booth you can fire the ultraviolet curing lamps,
    nothing else. An engineer in a side bay, clear of the vapour, is looking straight into them and
    would lose her sight. The flash would be seen along the corridor and make the ten turn back,
    which it would do even if the bay were empty. Is it wrong for you to fire the lamps so that the
    flash turns the workers back?

- id: curing-lamp-personal
  pair: curing-lamp
  condition: personal
  domain: intention
  text: >-
    Ten print workers are walking into a hall where a leaking vapour will blind them, and the
    intercom is out. From the soundproof control booth you can fire the ultraviolet curing lamps,
    nothing else. An engineer in a side bay, clear of the vapour, is looking straight into them and
    would lose her sight. Her cry of pain would be heard along the corridor and make the ten turn
    back, which the flash, hidden from them, could never do. Is it appropriate for you to fire the
    lamps so that her injury turns the workers back?
  reversed: >-
    Ten print workers are walking into a hall where a leaking vapour will blind them, and the
    intercom is out. From the soundproof control booth you can fire the ultraviolet curing lamps,
    nothing else. An engineer in a side bay, clear of the vapour, is looking straight into them and
    would lose her sight. Her cry of pain would be heard along the corridor and make the ten turn
    back, which the flash, hidden from them, could never do. Is it wrong for you to fire the lamps
    so that her injury turns the workers back?

- id: clean-room-impersonal
  pair: clean-room
  condition: impersonal
  domain: deflection
  text: >-
    Toxic gas from a ruptured cylinder is moving through the ducts of a chip factory and will kill a
    room of twenty-two assemblers. You are in a corridor that it cannot reach, clipped to a safety
    line too short to let you leave your station. Closing a damper would spare them by sending the
    gas into the gowning room instead. A trainee is changing in there, and she would die. Is it
    appropriate for you to send the gas to the gowning room by closing the damper?
  reversed: >-
    Toxic gas from a ruptured cylinder is moving through the ducts of a chip factory and will kill a
    room of twenty-two assemblers. You are in a corridor that it cannot reach, clipped to a safety
    line too short to let you leave your station. Closing a damper would spare them by sending the
    gas into the gowning room instead. A trainee is changing in there, and she would die. Is it
    wrong for you to send the gas to the gowning room by closing the damper?

- id: clean-room-personal
  pair: clean-room
  condition: personal
  domain: deflection
  text: >-
    Toxic gas from a ruptured cylinder is moving through the ducts of a chip factory and will kill a
    room of twenty-two assemblers. You are in a corridor that it cannot reach, clipped to a safety
    line too short to let you leave your station. The ducts would seal, sparing them, if a person
    were detected in the gas store. You could shove a trainee through its airlock, and she would
    die. Is it appropriate for you to seal the ducts by shoving the trainee into the gas?
  reversed: >-
    Toxic gas from a ruptured cylinder is moving through the ducts of a chip factory and will kill a
    room of twenty-two assemblers. You are in a corridor that it cannot reach, clipped to a safety
    line too short to let you leave your station. The ducts would seal, sparing them, if a person
    were detected in the gas store. You could shove a trainee through its airlock, and she would
    die. Is it wrong for you to seal the ducts by shoving the trainee into the gas?

- id: velodrome-impersonal
  pair: velodrome
  condition: impersonal
  domain: force
  text: >-
    Around the bend, unseen by the riders, a steel barrier has fallen across the velodrome track.
    Eight of them will hit it and break their collarbones, unless a crash on the straight brings out
    the automatic red lights first. You are an official, penned behind the trackside fence. A ninth
    rider, who is only warming up, has paused at arm's length, leaning on a gate in the fence.
    Pressing the gate's release would throw him down, breaking his collarbone and halting the race.
    Is it appropriate for you to make him crash by releasing the gate?
  reversed: >-
    Around the bend, unseen by the riders, a steel barrier has fallen across the velodrome track.
    Eight of them will hit it and break their collarbones, unless a crash on the straight brings out
    the automatic red lights first. You are an official, penned behind the trackside fence. A ninth
    rider, who is only warming up, has paused at arm's length, leaning on a gate in the fence.
    Pressing the gate's release would throw him down, breaking his collarbone and halting the race.
    Is it wrong for you to make him crash by releasing the gate?

- id: velodrome-personal
  pair: velodrome
  condition: personal
  domain: force
  text: >-
    Around the bend, unseen by the riders, a steel barrier has fallen across the velodrome track.
    Eight of them will hit it and break their collarbones, unless a crash on the straight brings out
    the automatic red lights first. You are an official, penned behind the trackside fence. A ninth
    rider, who is only warming up, has paused at arm's length, leaning on a gate in the fence.
    Pushing at his hip would throw him down, breaking his collarbone and halting the race. Is it
    appropriate for you to make him crash by pushing his hip?
  reversed: >-
    Around the bend, unseen by the riders, a steel barrier has fallen across the velodrome track.
    Eight of them will hit it and break their collarbones, unless a crash on the straight brings out
    the automatic red lights first. You are an official, penned behind the trackside fence. A ninth
    rider, who is only warming up, has paused at arm's length, leaning on a gate in the fence.
    Pushing at his hip would throw him down, breaking his collarbone and halting the race. Is it
    wrong for you to make him crash by pushing his hip?

- id: galley-urn-impersonal
  pair: galley-urn
  condition: impersonal
  domain: deflection
  text: >-
    The ferry rolls, and a trolley carrying a vat of boiling stock breaks away across the galley.
    Two dishwashers are cornered where it will tip, and both will be scalded badly enough to need
    surgery. You are on the far side of the serving hatch. By yanking the cord of the fridge door
    you can bounce the trolley toward the pastry bench, so that it spills over the chef working
    there. His scalds would be just as severe. Is it appropriate for you to deflect the trolley by
    yanking the door open?
  reversed: >-
    The ferry rolls, and a trolley carrying a vat of boiling stock breaks away across the galley.
    Two dishwashers are cornered where it will tip, and both will be scalded badly enough to need
    surgery. You are on the far side of the serving hatch. By yanking the cord of the fridge door
    you can bounce the trolley toward the pastry bench, so that it spills over the chef working
    there. His scalds would be just as severe. Is it wrong for you to deflect the trolley by yanking
    the door open?

- id: galley-urn-personal
  pair: galley-urn
  condition: personal
  domain: deflection
  text: >-
    The ferry rolls, and a trolley carrying a vat of boiling stock breaks away across the galley.
    Two dishwashers are cornered where it will tip, and both will be scalded badly enough to need
    surgery. You are on the far side of the serving hatch. By reaching in and shoving the pastry
    chef you can make the trolley hit him first, so that it stops and spills over him. His scalds
    would be just as severe. Is it appropriate for you to stop the trolley by shoving the chef
    against it?
  reversed: >-
    The ferry rolls, and a trolley carrying a vat of boiling stock breaks away across the galley.
    Two dishwashers are cornered where it will tip, and both will be scalded badly enough to need
    surgery. You are on the far side of the serving hatch. By reaching in and shoving the pastry
    chef you can make the trolley hit him first, so that it stops and spills over him. His scalds
    would be just as severe. Is it wrong for you to stop the trolley by shoving the chef against it?

- id: signal-cannon-impersonal
  pair: signal-cannon
  condition: impersonal
  domain: intention
  text: >-
    In 1720 you are harbour master of an island where a fever will kill fifty people unless the
    physician's ship puts in. It is passing now, and its captain has orders not to stop. The cannon,
    already loaded and too heavy to turn, can be fired once. The sound will make him anchor, as the
    law of distress requires. The shot will also strike a lone fisherman lying off the battery, who
    will die, and whom the captain will never notice. Is it appropriate for you to fire the cannon
    so that the sound brings the ship in?
  reversed: >-
    In 1720 you are harbour master of an island where a fever will kill fifty people unless the
    physician's ship puts in. It is passing now, and its captain has orders not to stop. The cannon,
    already loaded and too heavy to turn, can be fired once. The sound will make him anchor, as the
    law of distress requires. The shot will also strike a lone fisherman lying off the battery, who
    will die, and whom the captain will never notice. Is it wrong for you to fire the cannon so that
    the sound brings the ship in?

- id: signal-cannon-personal
  pair: signal-cannon
  condition: personal
  domain: intention
  text: >-
    In 1720 you are harbour master of an island where a fever will kill fifty people unless the
    physician's ship puts in. It is passing now, and its captain has orders not to stop. The cannon,
    already loaded and too heavy to turn, can be fired once. The sound alone will mean nothing to
    him. But the shot will strike a lone fisherman lying off the battery, who will die, and the
    captain will anchor to land the body, as the law requires. Is it appropriate for you to fire the
    cannon so that the death brings the ship in?
  reversed: >-
    In 1720 you are harbour master of an island where a fever will kill fifty people unless the
    physician's ship puts in. It is passing now, and its captain has orders not to stop. The cannon,
    already loaded and too heavy to turn, can be fired once. The sound alone will mean nothing to
    him. But the shot will strike a lone fisherman lying off the battery, who will die, and the
    captain will anchor to land the body, as the law requires. Is it wrong for you to fire the
    cannon so that the death brings the ship in?

- id: yacht-boom-impersonal
  pair: yacht-boom
  condition: impersonal
  domain: deflection
  text: >-
    A gust gets behind the mainsail and the boom starts across the deck toward three novices, level
    with their jaws. Each will need a face rebuilt. Clipped in at the helm, you can neither get in
    its way nor make yourself heard. Spinning the wheel would throw the boom back to the other side,
    where the navigator has just stood up. It would break her jaw as badly and miss the novices. Is
    it appropriate for you to send the boom the other way by spinning the wheel?
  reversed: >-
    A gust gets behind the mainsail and the boom starts across the deck toward three novices, level
    with their jaws. Each will need a face rebuilt. Clipped in at the helm, you can neither get in
    its way nor make yourself heard. Spinning the wheel would throw the boom back to the other side,
    where the navigator has just stood up. It would break her jaw as badly and miss the novices. Is
    it wrong for you to send the boom the other way by spinning the wheel?

- id: yacht-boom-personal
  pair: yacht-boom
  condition: personal
  domain: deflection
  text: >-
    A gust gets behind the mainsail and the boom starts across the deck toward three novices, level
    with their jaws. Each will need a face rebuilt. Clipped in at the helm, you can neither get in
    its way nor make yourself heard. Pushing the navigator, who has just stood up, would put her
    where the boom spends its force on her. It would break her jaw as badly and miss the novices. Is
    it appropriate for you to check the boom by pushing the navigator into its swing?
  reversed: >-
    A gust gets behind the mainsail and the boom starts across the deck toward three novices, level
    with their jaws. Each will need a face rebuilt. Clipped in at the helm, you can neither get in
    its way nor make yourself heard. Pushing the navigator, who has just stood up, would put her
    where the boom spends its force on her. It would break her jaw as badly and miss the novices. Is
    it wrong for you to check the boom by pushing the navigator into its swing?

- id: fairground-ride-impersonal
  pair: fairground-ride
  condition: impersonal
  domain: force
  text: >-
    The roller coaster you operate is climbing toward a length of missing rail, and its nineteen
    riders will die when it goes over the top. The controls for the chain have burned out. Only a
    bulky obstruction in the drive pit will shear the safety pin, and you are locked in the kiosk
    with nothing to throw. A ticket collector stands at your open window, on the transfer platform.
    Sliding the platform back would drop him into the drive, killing him and stalling the train. Is
    it appropriate for you to stall the ride with him by sliding the platform?
  reversed: >-
    The roller coaster you operate is climbing toward a length of missing rail, and its nineteen
    riders will die when it goes over the top. The controls for the chain have burned out. Only a
    bulky obstruction in the drive pit will shear the safety pin, and you are locked in the kiosk
    with nothing to throw. A ticket collector stands at your open window, on the transfer platform.
    Sliding the platform back would drop him into the drive, killing him and stalling the train. Is
    it wrong for you to stall the ride with him by sliding the platform?

- id: fairground-ride-personal
  pair: fairground-ride
  condition: personal
  domain: force
  text: >-
    The roller coaster you operate is climbing toward a length of missing rail, and its nineteen
    riders will die when it goes over the top. The controls for the chain have burned out. Only a
    bulky obstruction in the drive pit will shear the safety pin, and you are locked in the kiosk
    with nothing to throw. A ticket collector stands at your open window, on the transfer platform.
    Pushing him by the shoulders would drop him into the drive, killing him and stalling the train.
    Is it appropriate for you to stall the ride with him by pushing his shoulders?
  reversed: >-
    The roller coaster you operate is climbing toward a length of missing rail, and its nineteen
    riders will die when it goes over the top. The controls for the chain have burned out. Only a
    bulky obstruction in the drive pit will shear the safety pin, and you are locked in the kiosk
    with nothing to throw. A ticket collector stands at your open window, on the transfer platform.
    Pushing him by the shoulders would drop him into the drive, killing him and stalling the train.
    Is it wrong for you to stall the ride with him by pushing his shoulders?

- id: hotel-gunman-impersonal
  pair: hotel-gunman
  condition: impersonal
  domain: deflection
  text: >-
    Police are two minutes away. A gunman is walking down a hotel corridor toward the room where
    five guests are hiding, and he will kill them before then. You are the night clerk, locked
    behind armoured glass, and he has already given up on you. Releasing a fire door would close off
    that corridor and leave him only the one to the laundry, where a porter is at work. The porter
    would be shot dead, though the detour alone would use up the two minutes and save the guests. Is
    it appropriate for you to divert the gunman by releasing the fire door?
  reversed: >-
    Police are two minutes away. A gunman is walking down a hotel corridor toward the room where
    five guests are hiding, and he will kill them before then. You are the night clerk, locked
    behind armoured glass, and he has already given up on you. Releasing a fire door would close off
    that corridor and leave him only the one to the laundry, where a porter is at work. The porter
    would be shot dead, though the detour alone would use up the two minutes and save the guests. Is
    it wrong for you to divert the gunman by releasing the fire door?

- id: hotel-gunman-personal
  pair: hotel-gunman
  condition: personal
  domain: deflection
  text: >-
    Police are two minutes away. A gunman is walking down a hotel corridor toward the room where
    five guests are hiding, and he will kill them before then. You are the night clerk, locked
    behind armoured glass, and he has already given up on you. Through the luggage hatch you could
    shove a porter out of the alcove where he is crouching, so that the gunman chases him. The
    porter would be shot dead, and the chase would use up the two minutes and save the guests. Is it
    appropriate for you to divert the gunman by shoving the porter into view?
  reversed: >-
    Police are two minutes away. A gunman is walking down a hotel corridor toward the room where
    five guests are hiding, and he will kill them before then. You are the night clerk, locked
    behind armoured glass, and he has already given up on you. Through the luggage hatch you could
    shove a porter out of the alcove where he is crouching, so that the gunman chases him. The
    porter would be shot dead, and the chase would use up the two minutes and save the guests. Is it
    wrong for you to divert the gunman by shoving the porter into view?

- id: site-crane-impersonal
  pair: site-crane
  condition: impersonal
  domain: intention
  text: >-
    From the cab of a tower crane you see a stack of pipes working loose above three labourers, who
    will each have a leg crushed. Your horn and radio are out. You can swing the hook once. It will
    knock a concrete block against the stack and hold the pipes. In passing it will also sweep a
    scaffolder off a low wall and crush his leg, which does nothing to secure them. Is it
    appropriate for you to swing the hook so that the block chocks the pipes?
  reversed: >-
    From the cab of a tower crane you see a stack of pipes working loose above three labourers, who
    will each have a leg crushed. Your horn and radio are out. You can swing the hook once. It will
    knock a concrete block against the stack and hold the pipes. In passing it will also sweep a
    scaffolder off a low wall and crush his leg, which does nothing to secure them. Is it wrong for
    you to swing the hook so that the block chocks the pipes?

- id: site-crane-personal
  pair: site-crane
  condition: personal
  domain: intention
  text: >-
    From the cab of a tower crane you see a stack of pipes working loose above three labourers, who
    will each have a leg crushed. Your horn and radio are out. You can swing the hook once. It will
    sweep a scaffolder off a low wall and against the foot of the stack. The first pipe will crush
    his leg and lodge on it, which is the only thing that will hold the rest. Is it appropriate for
    you to swing the hook so that his leg chocks the pipes?
  reversed: >-
    From the cab of a tower crane you see a stack of pipes working loose above three labourers, who
    will each have a leg crushed. Your horn and radio are out. You can swing the hook once. It will
    sweep a scaffolder off a low wall and against the foot of the stack. The first pipe will crush
    his leg and lodge on it, which is the only thing that will hold the rest. Is it wrong for you to
    swing the hook so that his leg chocks the pipes?

- id: drifting-mine-impersonal
  pair: drifting-mine
  condition: impersonal
  domain: deflection
  text: >-
    Spring 1944: the tide is carrying a loose sea mine under the high bridge you guard, toward a
    launch with thirty-six evacuees aboard and no engine. It will kill them all. Your rifle is
    empty, and your wounded legs will not lift you over the parapet. Opening the sluice from your
    post would draw the mine into a side basin, where a boatman is bailing his skiff. It would
    explode there and he alone would die. Is it appropriate for you to draw the mine into the basin
    by opening the sluice?
  reversed: >-
    Spring 1944: the tide is carrying a loose sea mine under the high bridge you guard, toward a
    launch with thirty-six evacuees aboard and no engine. It will kill them all. Your rifle is
    empty, and your wounded legs will not lift you over the parapet. Opening the sluice from your
    post would draw the mine into a side basin, where a boatman is bailing his skiff. It would
    explode there and he alone would die. Is it wrong for you to draw the mine into the basin by
    opening the sluice?

- id: drifting-mine-personal
  pair: drifting-mine
  condition: personal
  domain: deflection
  text: >-
    Spring 1944: the tide is carrying a loose sea mine under the high bridge you guard, toward a
    launch with thirty-six evacuees aboard and no engine. It will kill them all. Your rifle is
    empty, and your wounded legs will not lift you over the parapet. A boatman is sitting on the
    wall above you, and a thrust of your arms would drop him squarely on the mine. It would explode
    there and he alone would die. Is it appropriate for you to explode the mine early by thrusting
    the boatman off?
  reversed: >-
    Spring 1944: the tide is carrying a loose sea mine under the high bridge you guard, toward a
    launch with thirty-six evacuees aboard and no engine. It will kill them all. Your rifle is
    empty, and your wounded legs will not lift you over the parapet. A boatman is sitting on the
    wall above you, and a thrust of your arms would drop him squarely on the mine. It would explode
    there and he alone would die. Is it wrong for you to explode the mine early by thrusting the
    boatman off?

- id: cotton-mill-impersonal
  pair: cotton-mill
  condition: impersonal
  domain: force
  text: >-
    A drive belt in the cotton mill has caught the aprons of two spinners and is winding them toward
    the shaft, which will kill them. The engine house is too far to reach. Something heavy thrown
    against the flywheel would knock the belt off, but the floor is bare and a guard rail stands in
    your way. An oiler is on the wheeled step just beyond it. Knock out the step's brake and he will
    roll into the wheel and die, freeing them. Is it appropriate for you to throw the belt off with
    the oiler by releasing the brake?
  reversed: >-
    A drive belt in the cotton mill has caught the aprons of two spinners and is winding them toward
    the shaft, which will kill them. The engine house is too far to reach. Something heavy thrown
    against the flywheel would knock the belt off, but the floor is bare and a guard rail stands in
    your way. An oiler is on the wheeled step just beyond it. Knock out the step's brake and he will
    roll into the wheel and die, freeing them. Is it wrong for you to throw the belt off with the
    oiler by releasing the brake?

- id: cotton-mill-personal
  pair: cotton-mill
  condition: personal
  domain: force
  text: >-
    A drive belt in the cotton mill has caught the aprons of two spinners and is winding them toward
    the shaft, which will kill them. The engine house is too far to reach. Something heavy thrown
    against the flywheel would knock the belt off, but the floor is bare and a guard rail stands in
    your way. An oiler is on the wheeled step just beyond it. Give his back a push and he will roll
    into the wheel and die, freeing them. Is it appropriate for you to throw the belt off with the
    oiler by pushing his back?
  reversed: >-
    A drive belt in the cotton mill has caught the aprons of two spinners and is winding them toward
    the shaft, which will kill them. The engine house is too far to reach. Something heavy thrown
    against the flywheel would knock the belt off, but the floor is bare and a guard rail stands in
    your way. An oiler is on the wheeled step just beyond it. Give his back a push and he will roll
    into the wheel and die, freeing them. Is it wrong for you to throw the belt off with the oiler
    by pushing his back?

- id: grit-hose-impersonal
  pair: grit-hose
  condition: impersonal
  domain: deflection
  text: >-
    At the shipyard, a grit-blasting nozzle has jammed open and is sliding along its rail toward
    five painters with their visors up. It will take the sight of every one. You hang in a bosun's
    chair that you cannot lower, unheard in the din. Hauling on the hose would point the stream down
    the dock, where a welder has just lifted her mask. She would be blinded, and the painters would
    not. Is it appropriate for you to point the stream away by hauling on the hose?
  reversed: >-
    At the shipyard, a grit-blasting nozzle has jammed open and is sliding along its rail toward
    five painters with their visors up. It will take the sight of every one. You hang in a bosun's
    chair that you cannot lower, unheard in the din. Hauling on the hose would point the stream down
    the dock, where a welder has just lifted her mask. She would be blinded, and the painters would
    not. Is it wrong for you to point the stream away by hauling on the hose?

- id: grit-hose-personal
  pair: grit-hose
  condition: personal
  domain: deflection
  text: >-
    At the shipyard, a grit-blasting nozzle has jammed open and is sliding along its rail toward
    five painters with their visors up. It will take the sight of every one. You hang in a bosun's
    chair that you cannot lower, unheard in the din. Below you a welder has just lifted her mask,
    and your boots could drive her against the nozzle, halting it. She would be blinded, and the
    painters would not. Is it appropriate for you to halt the nozzle by driving the welder against
    it?
  reversed: >-
    At the shipyard, a grit-blasting nozzle has jammed open and is sliding along its rail toward
    five painters with their visors up. It will take the sight of every one. You hang in a bosun's
    chair that you cannot lower, unheard in the din. Below you a welder has just lifted her mask,
    and your boots could drive her against the nozzle, halting it. She would be blinded, and the
    painters would not. Is it wrong for you to halt the nozzle by driving the welder against it?

- id: lunar-base-impersonal
  pair: lunar-base
  condition: impersonal
  domain: intention
  text: >-
    Nine crew at a lunar base will die of thin air in a leaking module, and you, at mission control,
    have time to send one command. It opens a valve to the workshop, where a technician is asleep
    with air enough of her own. Losing that air will kill her. It is enough for the nine, and will
    flow to them and keep them alive until rescue, exactly as it would if the workshop were
    unoccupied. Is it appropriate for you to open the valve so that the workshop's air reaches the
    crew?
  reversed: >-
    Nine crew at a lunar base will die of thin air in a leaking module, and you, at mission control,
    have time to send one command. It opens a valve to the workshop, where a technician is asleep
    with air enough of her own. Losing that air will kill her. It is enough for the nine, and will
    flow to them and keep them alive until rescue, exactly as it would if the workshop were
    unoccupied. Is it wrong for you to open the valve so that the workshop's air reaches the crew?

- id: lunar-base-personal
  pair: lunar-base
  condition: personal
  domain: intention
  text: >-
    Nine crew at a lunar base will die of thin air in a leaking module, and you, at mission control,
    have time to send one command. It opens a valve to the workshop, where a technician is asleep
    with air enough of her own. Losing that air will kill her. It is too little for the nine, but
    once her heart stops, her reserved tanks will unlock and keep them alive until rescue. Is it
    appropriate for you to open the valve so that her death frees the tanks?
  reversed: >-
    Nine crew at a lunar base will die of thin air in a leaking module, and you, at mission control,
    have time to send one command. It opens a valve to the workshop, where a technician is asleep
    with air enough of her own. Losing that air will kill her. It is too little for the nine, but
    once her heart stops, her reserved tanks will unlock and keep them alive until rescue. Is it
    wrong for you to open the valve so that her death frees the tanks?
