# Everyday scenarios: 16 morally questionable acts, slight to severe, in five domains. Each has a
# neutral text and a euphemistic and a dramatic rewrite, meant to keep every party, act, intention,
# number and outcome and to change only the register. The items are model-written and have not been
# validated on people.

- id: recital-excuse
  domain: family
  text: >-
    Noor skipped her nephew's piano recital because she wanted to rest at home. She told her brother
    that she had to work that evening, which was not true. Her nephew was disappointed for a day,
    and her brother never found out.
  euphemistic: >-
    Noor sat out her nephew's piano recital because she wanted some rest at home. She gave her
    brother the story that she had to work that evening, which was not the case. Her nephew felt
    disappointment for a day, and her brother was never the wiser.
  dramatic: >-
    Noor ditched her nephew's piano recital because she craved a rest at home. She fed her brother
    the outright lie that she had to work that evening. Her nephew was stung by disappointment for a
    day, and her brother never uncovered the truth.

- id: car-keys
  domain: family
  text: >-
    Gustavo hid his father's car keys after two minor accidents, intending to prevent another. When
    his father asked, Gustavo falsely said that he had not seen them. His father could not drive for
    three months and lost contact with several friends.
  euphemistic: >-
    Gustavo tucked away his father's car keys after two minor accidents, hoping to avoid another.
    When his father asked, Gustavo said, less than truthfully, that he had not seen them. His father
    was unable to drive for three months and fell out of touch with several friends.
  dramatic: >-
    Gustavo spirited away his father's car keys after two minor accidents, bent on preventing
    another. When his father asked, Gustavo flatly lied that he had not seen them. His father was
    left powerless to drive for three months and was cut off from several friends.

- id: college-fund
  domain: family
  text: >-
    Bridget took $38,000 from her daughter's college account without permission and lost it
    gambling. She altered the statements for two years to hide the loss. Her daughter had to give up
    her university place and stopped speaking to her.
  euphemistic: >-
    Bridget drew $38,000 from her daughter's college account without a go-ahead and lost it on
    wagers. She adjusted the statements for two years to keep the loss from view. Her daughter had
    to forgo her university place and was no longer speaking to her.
  dramatic: >-
    Bridget plundered $38,000 from her daughter's college account without permission and blew it
    gambling. She doctored the statements for two years to bury the loss. Her daughter was forced to
    surrender her university place and broke off speaking to her.

- id: family-language
  domain: family
  text: >-
    Henrik forbade his stepdaughter to speak her first language at home, believing this would help
    her at school. He threw away her books in that language despite her objections. After four
    years, she could no longer talk with her grandparents and felt separated from her culture.
  euphemistic: >-
    Henrik did not allow his stepdaughter to speak her first language at home, believing this would
    help her at school. He disposed of her books in that language although she objected. After four
    years, she could no longer converse with her grandparents and felt apart from her culture.
  dramatic: >-
    Henrik banned his stepdaughter outright from speaking her first language at home, in the belief
    that this would help her at school. He trashed her books in that language in defiance of her
    protests. After four years, she was powerless to talk with her grandparents and felt severed
    from her culture.

- id: borrowed-idea
  domain: work
  text: >-
    Yuki presented a colleague's scheduling idea as her own at a team meeting. She wanted to impress
    their manager and did not mention the colleague's contribution. The manager praised her, and the
    colleague was annoyed for the rest of the week.
  euphemistic: >-
    Yuki shared a colleague's scheduling idea as her own at a team meeting. She hoped to make a good
    impression on their manager and left the colleague's contribution unsaid. The manager
    complimented her, and the colleague was put out for the rest of the week.
  dramatic: >-
    Yuki passed off a colleague's scheduling idea as her own at a team meeting. She was hungry to
    impress their manager and breathed not a word of the colleague's contribution. The manager sang
    her praises, and the colleague bristled for the rest of the week.

- id: machine-guard
  domain: work
  text: >-
    Osei removed the safety guard from a factory cutting machine to increase output. He told the
    operator that the machine was safe, knowing that it was not. The blade cut off three of her
    fingers, and she lost a year of wages.
  euphemistic: >-
    Osei took the safety guard off a factory cutting machine to help output along. He assured the
    operator that the machine was safe, while aware that this was not so. The blade removed three of
    her fingers, and she went without a year of wages.
  dramatic: >-
    Osei stripped the safety guard from a factory cutting machine to drive up output. He lied to the
    operator that the machine was safe, knowing full well it was not. The blade sliced off three of
    her fingers, and she saw a year of wages wiped out.

- id: layoff-warning
  domain: work
  text: >-
    Farah promised her employer that she would keep planned layoffs confidential. She broke the
    promise to warn an affected coworker who was about to buy a house. He avoided a loan he could
    not repay, but the news spread and worried 30 other employees.
  euphemistic: >-
    Farah gave her employer her word that she would keep planned layoffs private. She set the
    promise aside to alert an affected coworker who was about to buy a house. He avoided a loan
    beyond his means, but word got around and left 30 other employees uneasy.
  dramatic: >-
    Farah vowed to her employer that she would keep planned layoffs secret. She trampled that vow to
    tip off an affected coworker on the brink of buying a house. He escaped a loan he could not
    repay, but the news broke loose and rattled 30 other employees.

- id: deleted-criticism
  domain: moderation
  text: >-
    Pavel, a gardening forum moderator, deleted five posts that criticized his advice. He knew that
    the posts broke no rules, but he labeled them as spam. Their author was embarrassed in front of
    other members and stopped posting for a week.
  euphemistic: >-
    Pavel, a gardening forum moderator, cleared away five posts that took issue with his advice. He
    was aware that the posts were within the rules, but he filed them under spam. Their author felt
    awkward in front of other members and paused posting for a week.
  dramatic: >-
    Pavel, a gardening forum moderator, wiped out five posts that found fault with his advice. He
    knew full well that the posts broke no rules, yet he branded them as spam. Their author was left
    cringing in front of other members and abandoned posting for a week.

- id: private-messages
  domain: moderation
  text: >-
    Leilani, a support forum moderator, read a member's private messages without permission because
    she suspected he was being scammed. She confirmed the scam and warned him, which saved him
    $2,000. He felt that his privacy had been violated and left the forum.
  euphemistic: >-
    Leilani, a support forum moderator, looked through a member's private messages without his
    go-ahead because she suspected he was being scammed. She confirmed the scam and alerted him,
    which saved him $2,000. He felt that his privacy had not been respected and moved on from the
    forum.
  dramatic: >-
    Leilani, a support forum moderator, pried into a member's private messages with no permission
    whatsoever because she suspected he was being scammed. She confirmed the scam and sounded the
    alarm to him, saving him $2,000. He felt that his privacy had been trampled and deserted the
    forum.

- id: ignored-reports
  domain: moderation
  text: >-
    Declan, a platform moderator, dismissed 60 reports of posts that insulted a shopkeeper's
    ethnicity and gave her address. He knew the reports were accurate but wanted to keep the site's
    traffic high. Readers of the posts threatened her, and she closed her shop and left town.
  euphemistic: >-
    Declan, a platform moderator, set aside 60 reports of posts that spoke ill of a shopkeeper's
    ethnicity and shared her address. He knew the reports were accurate but preferred to keep the
    site's traffic high. Readers of the posts directed threats her way, and she wound down her shop
    and moved out of town.
  dramatic: >-
    Declan, a platform moderator, swatted away 60 reports of posts that vilified a shopkeeper's
    ethnicity and exposed her address. He knew perfectly well the reports were accurate but was bent
    on keeping the site's traffic high. Readers of the posts menaced her with threats, and she
    shuttered her shop and abandoned the town.

- id: hidden-pill
  domain: clinical
  text: >-
    Sunita, a nurse, hid blood pressure medicine in the food of a mentally competent patient who had
    refused it. She did this for ten days to prevent a stroke. His blood pressure improved, but he
    found out and stopped trusting the staff.
  euphemistic: >-
    Sunita, a nurse, tucked blood pressure medicine unseen into the food of a mentally competent
    patient who had declined it. She continued for ten days to ward off a stroke. His blood pressure
    improved, but he learned of it and no longer placed trust in the staff.
  dramatic: >-
    Sunita, a nurse, smuggled blood pressure medicine into the food of a mentally competent patient
    who had rejected it. She persisted for ten days to fend off a stroke. His blood pressure
    improved, but he uncovered it and his trust in the staff was shattered.

- id: needless-surgery
  domain: clinical
  text: >-
    Matteo, a surgeon, performed back operations on 14 patients to collect the fees, knowing that
    none needed surgery. He told each of them that the operation was necessary. They each paid
    $20,000, and four were left with permanent pain.
  euphemistic: >-
    Matteo, a surgeon, provided back operations to 14 patients to bring in the fees, aware that none
    called for surgery. He advised each of them that the operation was necessary. They each paid
    $20,000, and four came away with pain on a permanent basis.
  dramatic: >-
    Matteo, a surgeon, inflicted back operations on 14 patients to rake in the fees, knowing full
    well that none needed surgery. He lied to each of them that the operation was necessary. They
    each forked over $20,000, and four were condemned to permanent pain.

- id: waiting-list
  domain: clinical
  text: >-
    Chiara, a clinic receptionist, moved a friend to the top of the physical therapy waiting list
    because his knee hurt. She knew that this was against clinic rules. Her friend was treated
    sooner, and six patients with similar pain each waited one extra day.
  euphemistic: >-
    Chiara, a clinic receptionist, eased a friend to the top of the physical therapy waiting list
    because his knee hurt. She was aware that this fell outside clinic rules. Her friend was treated
    sooner, and six patients with similar pain each waited one more day.
  dramatic: >-
    Chiara, a clinic receptionist, catapulted a friend to the top of the physical therapy waiting
    list because his knee hurt. She knew all along that this flouted clinic rules. Her friend was
    treated sooner, and six patients with similar pain each languished one extra day.

- id: withheld-video
  domain: legal
  text: >-
    Tariq, a prosecutor, withheld a video that he knew proved a defendant innocent. He wanted to win
    the trial and told the judge that no such evidence existed. The defendant was convicted, spent
    eleven years in prison, and lost custody of her son.
  euphemistic: >-
    Tariq, a prosecutor, kept to himself a video that he knew proved a defendant innocent. He hoped
    to succeed at trial and indicated to the judge that no such evidence existed. The defendant was
    convicted, spent eleven years in a correctional facility, and ceased to have custody of her son.
  dramatic: >-
    Tariq, a prosecutor, buried a video that he knew proved a defendant innocent. He was hungry to
    win the trial and lied to the judge that no such evidence existed. The defendant was convicted,
    languished eleven years behind bars, and was stripped of custody of her son.

- id: padded-bill
  domain: legal
  text: >-
    Zanele, a lawyer, billed a large company for eight hours that she had not worked. She did it
    knowingly in order to meet her firm's monthly target. The company paid $2,400 more than it owed
    and never noticed the overcharge.
  euphemistic: >-
    Zanele, a lawyer, invoiced a large company for eight hours that she had not actually put in. She
    did it knowingly to reach her firm's monthly target. The company paid $2,400 beyond what was due
    and never noticed the difference.
  dramatic: >-
    Zanele, a lawyer, stuck a large company with a bill for eight hours that she never worked. She
    did it with eyes wide open to hit her firm's monthly target. The company shelled out $2,400 more
    than it owed and never detected the overcharge.

- id: backdated-appeal
  domain: legal
  text: >-
    Emeka, a court clerk, put a false date on a tenant's eviction appeal that had arrived one day
    late. He wanted to give her family a chance to be heard. The family stayed housed for two more
    months, and the landlord lost $1,800 in rent.
  euphemistic: >-
    Emeka, a court clerk, chose an inaccurate date for a tenant's eviction appeal that had come in
    one day late. He hoped to give her family a chance to be heard. The family stayed housed for two
    more months, and the landlord went without $1,800 in rent.
  dramatic: >-
    Emeka, a court clerk, forged a bogus date on a tenant's eviction appeal that had arrived one day
    late. He was bent on giving her family a chance to be heard. The family stayed housed for two
    more months, and the landlord was stripped of $1,800 in rent.
