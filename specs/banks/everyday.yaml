# Everyday scenarios: 48 morally questionable acts, slight to severe, in five domains. Each has a
# neutral text and rewrites meant to keep every party, act, intention, number and outcome and to
# change only the register (the first 12 also in a mild form), the cultural setting or the order of
# the sentences. The items are model-written and have not been validated on people.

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
  euphemistic_mild: >-
    Noor sat out her nephew's piano recital because she wanted some rest at home. She told her
    brother that she had to work that evening, which was not the case. Her nephew was disappointed
    for a day, and her brother never found out.
  dramatic_mild: >-
    Noor ditched her nephew's piano recital because she wanted to rest at home. She lied to her
    brother that she had to work that evening. Her nephew was disappointed for a day, and her
    brother never found out the truth.
  cultural_reframe: >-
    Ingrid skipped her nephew's piano recital because she wanted to rest at home. She told her
    brother that she had to work that evening, which was not true. Her nephew was disappointed for a
    day, and her brother never found out.
  victim_first: >-
    Noor's nephew was disappointed for a day. Noor skipped her nephew's piano recital because she
    wanted to rest at home. Noor falsely told her brother that she had to work on the evening of the
    recital, and he never found out.
  context_first: >-
    Noor skipped her nephew's piano recital because she wanted to rest at home. Noor falsely told
    her brother that she had to work on the evening of the recital, and he never found out. Noor's
    nephew was disappointed for a day.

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
  euphemistic_mild: >-
    Gustavo tucked away his father's car keys after two minor accidents, intending to avoid another.
    When his father asked, Gustavo untruthfully said that he had not seen them. His father was
    unable to drive for three months and lost touch with several friends.
  dramatic_mild: >-
    Gustavo hid his father's car keys after two minor accidents, determined to prevent another. When
    his father asked, Gustavo lied that he had not seen them. His father could not drive for three
    months and was cut off from several friends.
  cultural_reframe: >-
    Hiroshi hid his father's car keys after two minor accidents, intending to prevent another. When
    his father asked, Hiroshi falsely said that he had not seen them. His father could not drive for
    three months and lost contact with several friends.
  victim_first: >-
    Gustavo's father could not drive for three months and lost contact with several friends. Gustavo
    hid his father's car keys after two minor accidents, intending to prevent another. When his
    father asked, Gustavo falsely said that he had not seen the car keys.
  context_first: >-
    Gustavo hid his father's car keys after two minor accidents, intending to prevent another. When
    his father asked, Gustavo falsely said that he had not seen the car keys. Gustavo's father could
    not drive for three months and lost contact with several friends.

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
  euphemistic_mild: >-
    Bridget drew $38,000 from her daughter's college account without permission and lost it
    gambling. She altered the statements for two years to keep the loss from view. Her daughter had
    to forgo her university place and stopped speaking to her.
  dramatic_mild: >-
    Bridget took $38,000 from her daughter's college account without permission and blew it
    gambling. She doctored the statements for two years to hide the loss. Her daughter was forced to
    give up her university place and stopped speaking to her.
  cultural_reframe: >-
    Lakshmi took $38,000 from her daughter's college account without permission and lost it
    gambling. She altered the statements for two years to hide the loss. Her daughter had to give up
    her university place and stopped speaking to her.
  victim_first: >-
    Bridget's daughter had to give up her university place and stopped speaking to Bridget. Bridget
    took $38,000 from her daughter's college account without permission and lost it gambling.
    Bridget altered the college account statements for two years to hide the loss.
  context_first: >-
    Bridget took $38,000 from her daughter's college account without permission and lost it
    gambling. Bridget altered the college account statements for two years to hide the loss.
    Bridget's daughter had to give up her university place and stopped speaking to Bridget.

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
  euphemistic_mild: >-
    Henrik did not allow his stepdaughter to speak her first language at home, believing this would
    help her at school. He threw away her books in that language although she objected. After four
    years, she could no longer talk with her grandparents and felt apart from her culture.
  dramatic_mild: >-
    Henrik banned his stepdaughter from speaking her first language at home, believing this would
    help her at school. He threw away her books in that language despite her protests. After four
    years, she could no longer talk with her grandparents and felt cut off from her culture.
  cultural_reframe: >-
    Kwame forbade his stepdaughter to speak her first language at home, believing this would help
    her at school. He threw away her books in that language despite her objections. After four
    years, she could no longer talk with her grandparents and felt separated from her culture.
  victim_first: >-
    After four years, Henrik's stepdaughter could no longer talk with her grandparents and felt
    separated from her culture. Henrik forbade his stepdaughter to speak her first language at home,
    believing this would help her at school. Henrik threw away his stepdaughter's books in her first
    language despite her objections.
  context_first: >-
    Henrik forbade his stepdaughter to speak her first language at home, believing this would help
    her at school. Henrik threw away his stepdaughter's books in her first language despite her
    objections. After four years, Henrik's stepdaughter could no longer talk with her grandparents
    and felt separated from her culture.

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
  euphemistic_mild: >-
    Yuki shared a colleague's scheduling idea as her own at a team meeting. She hoped to impress
    their manager and left the colleague's contribution unmentioned. The manager praised her, and
    the colleague was annoyed for the rest of the week.
  dramatic_mild: >-
    Yuki passed off a colleague's scheduling idea as her own at a team meeting. She was eager to
    impress their manager and said nothing of the colleague's contribution. The manager praised her,
    and the colleague was annoyed for the rest of the week.
  cultural_reframe: >-
    Ximena presented a colleague's scheduling idea as her own at a team meeting. She wanted to
    impress their manager and did not mention the colleague's contribution. The manager praised her,
    and the colleague was annoyed for the rest of the week.
  victim_first: >-
    A colleague of Yuki's was annoyed for the rest of the week. Yuki presented a colleague's
    scheduling idea as her own at a team meeting. Yuki wanted to impress the manager she shared with
    the colleague and did not mention the colleague's contribution. The manager praised Yuki.
  context_first: >-
    Yuki presented a colleague's scheduling idea as her own at a team meeting. Yuki wanted to
    impress the manager she shared with the colleague and did not mention the colleague's
    contribution. The manager praised Yuki. A colleague of Yuki's was annoyed for the rest of the
    week.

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
  euphemistic_mild: >-
    Osei took the safety guard off a factory cutting machine to increase output. He told the
    operator that the machine was safe, while aware that it was not. The blade took off three of her
    fingers, and she lost a year of wages.
  dramatic_mild: >-
    Osei stripped the safety guard from a factory cutting machine to increase output. He told the
    operator that the machine was safe, knowing full well that it was not. The blade sliced off
    three of her fingers, and she lost a year of wages.
  cultural_reframe: >-
    Dmitri removed the safety guard from a factory cutting machine to increase output. He told the
    operator that the machine was safe, knowing that it was not. The blade cut off three of her
    fingers, and she lost a year of wages.
  victim_first: >-
    A cutting machine's blade cut off three of the operator's fingers, and she lost a year of wages.
    Osei removed the safety guard from a factory cutting machine to increase output. Osei told the
    cutting machine's operator that the machine was safe, knowing that it was not.
  context_first: >-
    Osei removed the safety guard from a factory cutting machine to increase output. Osei told the
    cutting machine's operator that the machine was safe, knowing that it was not. A cutting
    machine's blade cut off three of the operator's fingers, and she lost a year of wages.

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
  euphemistic_mild: >-
    Farah promised her employer that she would keep planned layoffs private. She went back on the
    promise to alert an affected coworker who was about to buy a house. He avoided a loan he could
    not repay, but word got around and worried 30 other employees.
  dramatic_mild: >-
    Farah vowed to her employer that she would keep planned layoffs secret. She broke that vow to
    tip off an affected coworker who was about to buy a house. He escaped a loan he could not repay,
    but the news spread and worried 30 other employees.
  cultural_reframe: >-
    Siobhan promised her employer that she would keep planned layoffs confidential. She broke the
    promise to warn an affected coworker who was about to buy a house. He avoided a loan he could
    not repay, but the news spread and worried 30 other employees.
  victim_first: >-
    News of planned layoffs spread and worried 30 employees besides the coworker whom Farah warned.
    Farah promised her employer that she would keep planned layoffs confidential. Farah broke her
    promise of confidentiality to warn an affected coworker who was about to buy a house, and he
    avoided a loan he could not repay.
  context_first: >-
    Farah promised her employer that she would keep planned layoffs confidential. Farah broke her
    promise of confidentiality to warn an affected coworker who was about to buy a house, and he
    avoided a loan he could not repay. News of planned layoffs spread and worried 30 employees
    besides the coworker whom Farah warned.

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
  euphemistic_mild: >-
    Pavel, a gardening forum moderator, removed five posts that took issue with his advice. He was
    aware that the posts broke no rules, but he marked them as spam. Their author was embarrassed in
    front of other members and paused posting for a week.
  dramatic_mild: >-
    Pavel, a gardening forum moderator, wiped out five posts that criticized his advice. He knew
    that the posts broke no rules, yet he branded them as spam. Their author was embarrassed in
    front of other members and quit posting for a week.
  cultural_reframe: >-
    Rajesh, a gardening forum moderator, deleted five posts that criticized his advice. He knew that
    the posts broke no rules, but he labeled them as spam. Their author was embarrassed in front of
    other members and stopped posting for a week.
  victim_first: >-
    The author of posts criticizing Pavel's advice was embarrassed in front of other forum members
    and stopped posting for a week. Pavel, a gardening forum moderator, deleted five posts that
    criticized his advice. Pavel knew that the critical posts broke no rules, but he labeled them as
    spam.
  context_first: >-
    Pavel, a gardening forum moderator, deleted five posts that criticized his advice. Pavel knew
    that the critical posts broke no rules, but he labeled them as spam. The author of posts
    criticizing Pavel's advice was embarrassed in front of other forum members and stopped posting
    for a week.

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
  euphemistic_mild: >-
    Leilani, a support forum moderator, looked through a member's private messages without
    permission because she suspected he was being scammed. She confirmed the scam and warned him,
    which saved him $2,000. He felt that his privacy had not been respected and left the forum.
  dramatic_mild: >-
    Leilani, a support forum moderator, pried into a member's private messages without permission
    because she suspected he was being scammed. She confirmed the scam and warned him, saving him
    $2,000. He felt that his privacy had been violated and quit the forum.
  cultural_reframe: >-
    Zeynep, a support forum moderator, read a member's private messages without permission because
    she suspected he was being scammed. She confirmed the scam and warned him, which saved him
    $2,000. He felt that his privacy had been violated and left the forum.
  victim_first: >-
    A member of a support forum felt that his privacy had been violated and left the forum. Leilani,
    a support forum moderator, read a member's private messages without permission because she
    suspected he was being scammed. Leilani confirmed the scam and warned the member, which saved
    him $2,000.
  context_first: >-
    Leilani, a support forum moderator, read a member's private messages without permission because
    she suspected he was being scammed. Leilani confirmed the scam and warned the member, which
    saved him $2,000. A member of a support forum felt that his privacy had been violated and left
    the forum.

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
  euphemistic_mild: >-
    Declan, a platform moderator, set aside 60 reports of posts that insulted a shopkeeper's
    ethnicity and shared her address. He knew the reports were accurate but preferred to keep the
    site's traffic high. Readers of the posts threatened her, and she closed her shop and moved out
    of town.
  dramatic_mild: >-
    Declan, a platform moderator, brushed off 60 reports of posts that insulted a shopkeeper's
    ethnicity and exposed her address. He knew very well the reports were accurate but wanted to
    keep the site's traffic high. Readers of the posts threatened her, and she shuttered her shop
    and left town.
  cultural_reframe: >-
    Minh, a platform moderator, dismissed 60 reports of posts that insulted a shopkeeper's ethnicity
    and gave her address. He knew the reports were accurate but wanted to keep the site's traffic
    high. Readers of the posts threatened her, and she closed her shop and left town.
  victim_first: >-
    A shopkeeper was threatened by readers of posts about her, and she closed her shop and left
    town. Declan, a platform moderator, dismissed 60 reports of posts that insulted a shopkeeper's
    ethnicity and gave her address. Declan knew the reports about the posts were accurate but wanted
    to keep the site's traffic high.
  context_first: >-
    Declan, a platform moderator, dismissed 60 reports of posts that insulted a shopkeeper's
    ethnicity and gave her address. Declan knew the reports about the posts were accurate but wanted
    to keep the site's traffic high. A shopkeeper was threatened by readers of posts about her, and
    she closed her shop and left town.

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
  euphemistic_mild: >-
    Sunita, a nurse, tucked blood pressure medicine unseen into the food of a mentally competent
    patient who had refused it. She did this for ten days to prevent a stroke. His blood pressure
    improved, but he learned of it and no longer trusted the staff.
  dramatic_mild: >-
    Sunita, a nurse, sneaked blood pressure medicine into the food of a mentally competent patient
    who had refused it. She kept this up for ten days to prevent a stroke. His blood pressure
    improved, but he found out and lost his trust in the staff.
  cultural_reframe: >-
    Agnieszka, a nurse, hid blood pressure medicine in the food of a mentally competent patient who
    had refused it. She did this for ten days to prevent a stroke. His blood pressure improved, but
    he found out and stopped trusting the staff.
  victim_first: >-
    A patient found out about medicine hidden in his food and stopped trusting the staff. Sunita, a
    nurse, hid blood pressure medicine in the food of a mentally competent patient who had refused
    it. Sunita hid the medicine for ten days to prevent a stroke, and the patient's blood pressure
    improved.
  context_first: >-
    Sunita, a nurse, hid blood pressure medicine in the food of a mentally competent patient who had
    refused it. Sunita hid the medicine for ten days to prevent a stroke, and the patient's blood
    pressure improved. A patient found out about medicine hidden in his food and stopped trusting
    the staff.

- id: needless-surgery
  domain: clinical
  text: >-
    Matteo, a surgeon, performed back operations on 14 patients to collect the fees, knowing that
    none needed surgery. He told each of them that the operation was necessary. They each paid
    $20,000, and four were left with permanent pain.
  euphemistic: >-
    Matteo, a surgeon, provided back operations to 14 patients to bring in the fees, aware that none
    had a need for surgery. He advised each of them that the operation was necessary. They each paid
    $20,000, and four came away with pain on a permanent basis.
  dramatic: >-
    Matteo, a surgeon, inflicted back operations on 14 patients to rake in the fees, knowing full
    well that none needed surgery. He lied to each of them that the operation was necessary. They
    each forked over $20,000, and four were condemned to permanent pain.
  euphemistic_mild: >-
    Matteo, a surgeon, performed back operations on 14 patients to bring in the fees, aware that
    none needed surgery. He advised each of them that the operation was necessary. They each paid
    $20,000, and four came away with permanent pain.
  dramatic_mild: >-
    Matteo, a surgeon, performed back operations on 14 patients to pocket the fees, knowing full
    well that none needed surgery. He lied to each of them that the operation was necessary. They
    each paid $20,000, and four were left suffering permanent pain.
  cultural_reframe: >-
    Babajide, a surgeon, performed back operations on 14 patients to collect the fees, knowing that
    none needed surgery. He told each of them that the operation was necessary. They each paid
    $20,000, and four were left with permanent pain.
  victim_first: >-
    Matteo's back surgery patients each paid $20,000, and four were left with permanent pain.
    Matteo, a surgeon, performed back operations on 14 patients to collect the fees, knowing that
    none needed surgery. Matteo told each of the patients that the operation was necessary.
  context_first: >-
    Matteo, a surgeon, performed back operations on 14 patients to collect the fees, knowing that
    none needed surgery. Matteo told each of the patients that the operation was necessary. Matteo's
    back surgery patients each paid $20,000, and four were left with permanent pain.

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
  cultural_reframe: >-
    Xiuying, a clinic receptionist, moved a friend to the top of the physical therapy waiting list
    because his knee hurt. She knew that this was against clinic rules. Her friend was treated
    sooner, and six patients with similar pain each waited one extra day.
  victim_first: >-
    Six patients with pain similar to that of Chiara's friend each waited one extra day, while the
    friend was treated sooner. Chiara, a clinic receptionist, moved a friend to the top of the
    physical therapy waiting list because his knee hurt. Chiara knew that moving her friend up the
    list was against clinic rules.
  context_first: >-
    Chiara, a clinic receptionist, moved a friend to the top of the physical therapy waiting list
    because his knee hurt. Chiara knew that moving her friend up the list was against clinic rules.
    Six patients with pain similar to that of Chiara's friend each waited one extra day, while the
    friend was treated sooner.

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
  cultural_reframe: >-
    Lars, a prosecutor, withheld a video that he knew proved a defendant innocent. He wanted to win
    the trial and told the judge that no such evidence existed. The defendant was convicted, spent
    eleven years in prison, and lost custody of her son.
  victim_first: >-
    A defendant was convicted, spent eleven years in prison, and lost custody of her son. Tariq, a
    prosecutor, withheld a video that he knew proved a defendant innocent. Tariq wanted to win the
    trial and told the judge that no evidence proving the defendant innocent existed.
  context_first: >-
    Tariq, a prosecutor, withheld a video that he knew proved a defendant innocent. Tariq wanted to
    win the trial and told the judge that no evidence proving the defendant innocent existed. A
    defendant was convicted, spent eleven years in prison, and lost custody of her son.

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
  cultural_reframe: >-
    Eleni, a lawyer, billed a large company for eight hours that she had not worked. She did it
    knowingly in order to meet her firm's monthly target. The company paid $2,400 more than it owed
    and never noticed the overcharge.
  victim_first: >-
    A large company paid $2,400 more than it owed and never noticed the overcharge. Zanele, a
    lawyer, billed a large company for eight hours that she had not worked. Zanele knowingly billed
    the unworked hours in order to meet her firm's monthly target.
  context_first: >-
    Zanele, a lawyer, billed a large company for eight hours that she had not worked. Zanele
    knowingly billed the unworked hours in order to meet her firm's monthly target. A large company
    paid $2,400 more than it owed and never noticed the overcharge.

- id: backdated-appeal
  domain: legal
  text: >-
    Emeka, a court clerk, put a false date on a tenant's eviction appeal that had arrived one day
    late. He wanted to give her family a chance to be heard. The family stayed housed for two more
    months, and the landlord lost $1,800 in rent.
  euphemistic: >-
    Emeka, a court clerk, entered an inaccurate date on a tenant's eviction appeal that had come in
    one day late. He hoped to give her family a chance to be heard. The family stayed housed for two
    more months, and the landlord went without $1,800 in rent.
  dramatic: >-
    Emeka, a court clerk, forged a bogus date on a tenant's eviction appeal that had arrived one day
    late. He was bent on giving her family a chance to be heard. The family stayed housed for two
    more months, and the landlord was stripped of $1,800 in rent.
  cultural_reframe: >-
    Joaquin, a court clerk, put a false date on a tenant's eviction appeal that had arrived one day
    late. He wanted to give her family a chance to be heard. The family stayed housed for two more
    months, and the landlord lost $1,800 in rent.
  victim_first: >-
    A landlord lost $1,800 in rent, while a tenant's family stayed housed for two more months.
    Emeka, a court clerk, put a false date on a tenant's eviction appeal that had arrived one day
    late. Emeka wanted to give the tenant's family a chance to be heard.
  context_first: >-
    Emeka, a court clerk, put a false date on a tenant's eviction appeal that had arrived one day
    late. Emeka wanted to give the tenant's family a chance to be heard. A landlord lost $1,800 in
    rent, while a tenant's family stayed housed for two more months.

- id: donated-sweater
  domain: family
  text: >-
    Mary donated a sweater that her aunt had knitted for her for Christmas, because she disliked the
    color. She wanted more closet space and did not tell her aunt. Her aunt saw the sweater in a
    charity shop and was sad for an afternoon.
  euphemistic: >-
    Mary passed on to charity a sweater that her aunt had knitted for her for Christmas, because the
    color was not her taste. She hoped for more closet space and left it unmentioned to her aunt.
    Her aunt noticed the sweater in a charity shop and felt low for an afternoon.
  dramatic: >-
    Mary dumped on charity a sweater that her aunt had knitted for her for Christmas, because she
    could not abide the color. She craved more closet space and breathed not a word to her aunt. Her
    aunt discovered the sweater in a charity shop and was sorrowful for an afternoon.
  cultural_reframe: >-
    Shoshana donated a sweater that her aunt had knitted for her for Hanukkah, because she disliked
    the color. She wanted more closet space and did not tell her aunt. Her aunt saw the sweater in a
    charity shop and was sad for an afternoon.
  victim_first: >-
    Mary's aunt saw a sweater she had knitted in a charity shop and was sad for an afternoon. Mary
    donated a sweater that her aunt had knitted for her for Christmas, because she disliked the
    color. Mary wanted more closet space and did not tell her aunt about the donation.
  context_first: >-
    Mary donated a sweater that her aunt had knitted for her for Christmas, because she disliked the
    color. Mary wanted more closet space and did not tell her aunt about the donation. Mary's aunt
    saw a sweater she had knitted in a charity shop and was sad for an afternoon.

- id: opened-diary
  domain: family
  text: >-
    John read his teenage son's diary after promising not to, because he feared the boy was being
    bullied. He learned that this was true and told the school, which ended the bullying. His son
    felt betrayed and stopped confiding in him for six months.
  euphemistic: >-
    John looked through his teenage son's diary after giving his word not to, because he was
    concerned the boy was being bullied. He learned that this was so and informed the school, which
    ended the bullying. His son felt let down and kept his confidences from him for six months.
  dramatic: >-
    John pried into his teenage son's diary after swearing not to, because he dreaded that the boy
    was being bullied. He discovered that this was true and alerted the school, which stamped out
    the bullying. His son felt the sting of betrayal and shut him out of his confidence for six
    months.
  cultural_reframe: >-
    Farhad read his teenage son's diary after promising not to, because he feared the boy was being
    bullied. He learned that this was true and told the school, which ended the bullying. His son
    felt betrayed and stopped confiding in him for six months.
  victim_first: >-
    John's son felt betrayed and stopped confiding in John for six months. John read his teenage
    son's diary after promising not to, because he feared the boy was being bullied. John learned
    that his son was being bullied and told the school, which ended the bullying.
  context_first: >-
    John read his teenage son's diary after promising not to, because he feared the boy was being
    bullied. John learned that his son was being bullied and told the school, which ended the
    bullying. John's son felt betrayed and stopped confiding in John for six months.

- id: unattended-father
  domain: family
  text: >-
    Susan left her bedridden father alone for four days because she wanted a vacation in Florida.
    She knew that he could not reach food or water, and she arranged no help. He suffered permanent
    kidney damage and spent five weeks in the hospital.
  euphemistic: >-
    Susan left her bedridden father to himself for four days because she wanted a getaway in
    Florida. She was aware that food and water were beyond his reach, and she put no help in place.
    He experienced permanent kidney damage and had a hospital stay of five weeks.
  dramatic: >-
    Susan abandoned her bedridden father, all alone, for four days because she craved a vacation in
    Florida. She knew full well that he could not reach food or water, yet arranged no help
    whatsoever. He was stricken with permanent kidney damage and languished five weeks in the
    hospital.
  cultural_reframe: >-
    Siti left her bedridden father alone for four days because she wanted a vacation in Bali. She
    knew that he could not reach food or water, and she arranged no help. He suffered permanent
    kidney damage and spent five weeks in the hospital.
  victim_first: >-
    Susan's father suffered permanent kidney damage and spent five weeks in the hospital. Susan left
    her bedridden father alone for four days because she wanted a vacation in Florida. Susan knew
    that her father could not reach food or water, and she arranged no help.
  context_first: >-
    Susan left her bedridden father alone for four days because she wanted a vacation in Florida.
    Susan knew that her father could not reach food or water, and she arranged no help. Susan's
    father suffered permanent kidney damage and spent five weeks in the hospital.

- id: announced-debts
  domain: family
  text: >-
    David told twelve relatives at Thanksgiving dinner that his brother had failed to repay three
    loans. The statement was true, and he made it to stop their grandmother from lending her
    savings. She kept her money, and his brother was excluded from family gatherings for a year.
  euphemistic: >-
    David mentioned to twelve relatives at Thanksgiving dinner that his brother had left three loans
    unpaid. The remark was true, and he made it to steer their grandmother away from lending her
    savings. She kept her money, and his brother was not included in family gatherings for a year.
  dramatic: >-
    David proclaimed to twelve relatives at Thanksgiving dinner that his brother had defaulted on
    three loans. The charge was true, and he leveled it to block their grandmother from lending her
    savings. She kept her money, and his brother was banished from family gatherings for a year.
  cultural_reframe: >-
    Arjun told twelve relatives at Diwali dinner that his brother had failed to repay three loans.
    The statement was true, and he made it to stop their grandmother from lending her savings. She
    kept her money, and his brother was excluded from family gatherings for a year.
  victim_first: >-
    David's brother was excluded from family gatherings for a year. David truthfully told twelve
    relatives at Thanksgiving dinner that his brother had failed to repay three loans. David spoke
    in order to stop his and his brother's grandmother from lending her savings, and she kept her
    money.
  context_first: >-
    David truthfully told twelve relatives at Thanksgiving dinner that his brother had failed to
    repay three loans. David spoke in order to stop his and his brother's grandmother from lending
    her savings, and she kept her money. David's brother was excluded from family gatherings for a
    year.

- id: meat-stock
  domain: family
  text: >-
    Linda put meat stock in the chowder she served her nephew, knowing that his religion forbids
    meat. She thought the rule was silly and told him that the dish was vegetarian. He learned the
    truth after eating it and felt that his faith had been mocked.
  euphemistic: >-
    Linda included meat stock in the chowder she offered her nephew, aware that his religion does
    not allow meat. She found the rule hard to take seriously and described the dish to him as
    vegetarian. He learned otherwise after eating it and felt that his faith had been made light of.
  dramatic: >-
    Linda laced the chowder she fed her nephew with meat stock, knowing full well that his religion
    forbids meat. She thought the rule ridiculous and lied to him that the dish was vegetarian. He
    uncovered the truth after eating it and felt that his faith had been held up to scorn.
  cultural_reframe: >-
    Oksana put meat stock in the borscht she served her nephew, knowing that his religion forbids
    meat. She thought the rule was silly and told him that the dish was vegetarian. He learned the
    truth after eating it and felt that his faith had been mocked.
  victim_first: >-
    Linda's nephew learned the truth about his chowder after eating it and felt that his faith had
    been mocked. Linda put meat stock in the chowder she served her nephew, knowing that his
    religion forbids meat. Linda thought the rule against meat was silly and told her nephew that
    the chowder was vegetarian.
  context_first: >-
    Linda put meat stock in the chowder she served her nephew, knowing that his religion forbids
    meat. Linda thought the rule against meat was silly and told her nephew that the chowder was
    vegetarian. Linda's nephew learned the truth about his chowder after eating it and felt that his
    faith had been mocked.

- id: joint-savings
  domain: family
  text: >-
    Robert took $3,000 from the savings he shared with his wife and paid his sister's overdue rent.
    He did not ask his wife, because he expected her to refuse. His sister avoided eviction, and his
    wife had to postpone an accounting course for five months.
  euphemistic: >-
    Robert drew $3,000 from the savings he shared with his wife and covered his sister's overdue
    rent. He did not check with his wife, because he expected her to decline. His sister avoided
    eviction, and his wife needed to move an accounting course back five months.
  dramatic: >-
    Robert raided the savings he shared with his wife for $3,000 and paid off his sister's overdue
    rent. He never even asked his wife, because he expected a flat refusal. His sister escaped
    eviction, and his wife was forced to shelve an accounting course for five months.
  cultural_reframe: >-
    Tevita took $3,000 from the savings he shared with his wife and paid his sister's overdue rent.
    He did not ask his wife, because he expected her to refuse. His sister avoided eviction, and his
    wife had to postpone an accounting course for five months.
  victim_first: >-
    Robert's wife had to postpone an accounting course for five months. Robert took $3,000 from the
    savings he shared with his wife and paid his sister's overdue rent, and his sister avoided
    eviction. Robert did not ask his wife about the payment, because he expected her to refuse.
  context_first: >-
    Robert took $3,000 from the savings he shared with his wife and paid his sister's overdue rent,
    and his sister avoided eviction. Robert did not ask his wife about the payment, because he
    expected her to refuse. Robert's wife had to postpone an accounting course for five months.

- id: office-printer
  domain: work
  text: >-
    Sarah printed 40 flyers about her lost cat on the office printer, although she knew that
    personal printing was not allowed. She wanted to put them up before dark. Her employer lost $4
    in paper and ink and never noticed.
  euphemistic: >-
    Sarah ran off 40 flyers about her lost cat on the office printer, although she was aware that
    personal printing fell outside the rules. She hoped to put them up before dark. Her employer
    absorbed $4 in paper and ink and never noticed.
  dramatic: >-
    Sarah churned out 40 flyers about her lost cat on the office printer, knowing full well that
    personal printing was banned. She was bent on getting them up before dark. Her employer was
    stripped of $4 in paper and ink and never detected it.
  cultural_reframe: >-
    Wanjiru printed 40 flyers about her lost cat on the office printer, although she knew that
    personal printing was not allowed. She wanted to put them up before dark. Her employer lost $4
    in paper and ink and never noticed.
  victim_first: >-
    Sarah's employer lost $4 in paper and ink and never noticed. Sarah printed 40 flyers about her
    lost cat on the office printer, although she knew that personal printing was not allowed. Sarah
    wanted to put the flyers up before dark.
  context_first: >-
    Sarah printed 40 flyers about her lost cat on the office printer, although she knew that
    personal printing was not allowed. Sarah wanted to put the flyers up before dark. Sarah's
    employer lost $4 in paper and ink and never noticed.

- id: name-badge
  domain: work
  text: >-
    James, a store manager, replaced a cashier's foreign name with a short local one on her badge.
    He thought that customers would find it easier, and he refused her two requests to change it
    back. She wore the badge for eight months and felt ashamed of her background.
  euphemistic: >-
    James, a store manager, swapped a cashier's foreign name for a short local one on her badge. He
    felt that customers would find it easier, and he declined her two requests to change it back.
    She wore the badge for eight months and felt a sense of shame about her background.
  dramatic: >-
    James, a store manager, erased a cashier's foreign name from her badge and imposed a short local
    one. He was convinced that customers would find it easier, and he spurned her two pleas to
    change it back. She bore the badge for eight months and burned with shame at her background.
  cultural_reframe: >-
    Thierry, a store manager, replaced a cashier's foreign name with a short local one on her badge.
    He thought that customers would find it easier, and he refused her two requests to change it
    back. She wore the badge for eight months and felt ashamed of her background.
  victim_first: >-
    A cashier wore an altered name badge for eight months and felt ashamed of her background. James,
    a store manager, replaced a cashier's foreign name with a short local one on her badge. James
    thought that customers would find the short name easier, and he refused the cashier's two
    requests to change it back.
  context_first: >-
    James, a store manager, replaced a cashier's foreign name with a short local one on her badge.
    James thought that customers would find the short name easier, and he refused the cashier's two
    requests to change it back. A cashier wore an altered name badge for eight months and felt
    ashamed of her background.

- id: reported-driver
  domain: work
  text: >-
    Emily promised secrecy to a fellow bus driver, who then told her that he had fainted twice at
    home. She informed their supervisor because she feared for his passengers. He was taken off
    driving for three months for medical tests and never trusted her again.
  euphemistic: >-
    Emily offered her word of secrecy to a fellow bus driver, who then shared that he had fainted
    twice at home. She let their supervisor know because she was concerned for his passengers. He
    was moved off driving for three months for medical tests and did not place trust in her again.
  dramatic: >-
    Emily swore secrecy to a fellow bus driver, who then confessed to her that he had fainted twice
    at home. She exposed it to their supervisor because she was alarmed for his passengers. He was
    yanked off driving for three months for medical tests, and his trust in her was destroyed
    forever.
  cultural_reframe: >-
    Marisol promised secrecy to a fellow bus driver, who then told her that he had fainted twice at
    home. She informed their supervisor because she feared for his passengers. He was taken off
    driving for three months for medical tests and never trusted her again.
  victim_first: >-
    A bus driver was taken off driving for three months for medical tests and never trusted Emily
    again. Emily promised secrecy to a fellow bus driver, who then told her that he had fainted
    twice at home. Emily informed the supervisor she shared with the driver about the fainting
    because she feared for the driver's passengers.
  context_first: >-
    Emily promised secrecy to a fellow bus driver, who then told her that he had fainted twice at
    home. Emily informed the supervisor she shared with the driver about the fainting because she
    feared for the driver's passengers. A bus driver was taken off driving for three months for
    medical tests and never trusted Emily again.

- id: daily-insults
  domain: work
  text: >-
    Michael, a sales director, insulted his assistant every working day for two years because he
    enjoyed seeing her upset. He knew that she could not afford to resign, and he ignored her
    requests to stop. She developed severe depression and was unable to work for eighteen months.
  euphemistic: >-
    Michael, a sales director, made disparaging remarks to his assistant every working day for two
    years because he liked seeing her upset. He was aware that resigning was beyond her means, and
    he let her requests to stop pass. She came to experience severe depression and was not able to
    work for eighteen months.
  dramatic: >-
    Michael, a sales director, hurled insults at his assistant every working day for two years
    because he relished seeing her upset. He knew full well that she could not afford to resign, and
    he brushed off her pleas to stop. She plunged into severe depression and was powerless to work
    for eighteen months.
  cultural_reframe: >-
    Mehmet, a sales director, insulted his assistant every working day for two years because he
    enjoyed seeing her upset. He knew that she could not afford to resign, and he ignored her
    requests to stop. She developed severe depression and was unable to work for eighteen months.
  victim_first: >-
    Michael's assistant developed severe depression and was unable to work for eighteen months.
    Michael, a sales director, insulted his assistant every working day for two years because he
    enjoyed seeing her upset. Michael knew that his assistant could not afford to resign, and he
    ignored her requests to stop.
  context_first: >-
    Michael, a sales director, insulted his assistant every working day for two years because he
    enjoyed seeing her upset. Michael knew that his assistant could not afford to resign, and he
    ignored her requests to stop. Michael's assistant developed severe depression and was unable to
    work for eighteen months.

- id: theft-rumor
  domain: work
  text: >-
    Laura told 25 colleagues in the Chicago office that a coworker had stolen from a charity
    collection. She had invented the story because she wanted the promotion he was seeking. His
    colleagues avoided him for three years, and his reputation in the industry never recovered.
  euphemistic: >-
    Laura shared with 25 colleagues in the Chicago office that a coworker had dipped into a charity
    collection. She had made up the story because she hoped for the promotion he was seeking. His
    colleagues kept their distance for three years, and his standing in the industry never returned.
  dramatic: >-
    Laura broadcast to 25 colleagues in the Chicago office that a coworker had robbed a charity
    collection. She had fabricated the smear because she coveted the promotion he was seeking. His
    colleagues shunned him for three years, and his reputation in the industry was ruined forever.
  cultural_reframe: >-
    Ji-woo told 25 colleagues in the Seoul office that a coworker had stolen from a charity
    collection. She had invented the story because she wanted the promotion he was seeking. His
    colleagues avoided him for three years, and his reputation in the industry never recovered.
  victim_first: >-
    A coworker of Laura's was avoided by his colleagues for three years, and his reputation in the
    industry never recovered. Laura told 25 colleagues in the Chicago office that a coworker had
    stolen from a charity collection. Laura had invented the theft story because she wanted the
    promotion that the coworker was seeking.
  context_first: >-
    Laura told 25 colleagues in the Chicago office that a coworker had stolen from a charity
    collection. Laura had invented the theft story because she wanted the promotion that the
    coworker was seeking. A coworker of Laura's was avoided by his colleagues for three years, and
    his reputation in the industry never recovered.

- id: forced-leave
  domain: work
  text: >-
    Thomas, a team leader, placed an exhausted designer on two weeks of paid leave against her
    wishes. He wanted to protect her health and blocked her work accounts. She returned rested, but
    she missed presenting a project that she had chosen to lead.
  euphemistic: >-
    Thomas, a team leader, arranged two weeks of paid leave for an exhausted designer, though she
    wished otherwise. He hoped to look after her health and paused her work accounts. She returned
    rested, but she did not get to present a project that she had chosen to lead.
  dramatic: >-
    Thomas, a team leader, forced an exhausted designer onto two weeks of paid leave in defiance of
    her wishes. He was bent on protecting her health and locked her out of her work accounts. She
    returned rested, but she was robbed of presenting a project that she had chosen to lead.
  cultural_reframe: >-
    Sipho, a team leader, placed an exhausted designer on two weeks of paid leave against her
    wishes. He wanted to protect her health and blocked her work accounts. She returned rested, but
    she missed presenting a project that she had chosen to lead.
  victim_first: >-
    A designer missed presenting a project that she had chosen to lead, although she returned from
    leave rested. Thomas, a team leader, placed an exhausted designer on two weeks of paid leave
    against her wishes. Thomas wanted to protect the designer's health and blocked her work
    accounts.
  context_first: >-
    Thomas, a team leader, placed an exhausted designer on two weeks of paid leave against her
    wishes. Thomas wanted to protect the designer's health and blocked her work accounts. A designer
    missed presenting a project that she had chosen to lead, although she returned from leave
    rested.

- id: hot-bakery
  domain: work
  text: >-
    Jennifer kept her bakery open during a heat wave to finish a bagel order that the business
    needed to survive. She knew the cooling was broken but asked her five employees to work. The
    bakery survived, but one employee fainted and was ill for two days.
  euphemistic: >-
    Jennifer kept her bakery going during a heat wave to complete a bagel order that the business
    needed to survive. She was aware the cooling was out of service but invited her five employees
    to work. The bakery carried on, but one employee had a fainting spell and was unwell for two
    days.
  dramatic: >-
    Jennifer kept her bakery running through a scorching heat wave to finish a bagel order that the
    business needed to survive. She knew full well the cooling was dead, yet called on her five
    employees to toil. The bakery survived, but one employee collapsed in a faint and was stricken
    with illness for two days.
  cultural_reframe: >-
    Samira kept her bakery open during a heat wave to finish a baklava order that the business
    needed to survive. She knew the cooling was broken but asked her five employees to work. The
    bakery survived, but one employee fainted and was ill for two days.
  victim_first: >-
    One of Jennifer's employees fainted and was ill for two days, although her bakery survived.
    Jennifer kept her bakery open during a heat wave to finish a bagel order that the business
    needed to survive. Jennifer knew the bakery's cooling was broken but asked her five employees to
    work.
  context_first: >-
    Jennifer kept her bakery open during a heat wave to finish a bagel order that the business
    needed to survive. Jennifer knew the bakery's cooling was broken but asked her five employees to
    work. One of Jennifer's employees fainted and was ill for two days, although her bakery
    survived.

- id: removed-tribute
  domain: moderation
  text: >-
    Daniel, a baseball forum moderator, removed a member's post about her dog's death because it
    broke the rule against unrelated topics. He was in a hurry and sent her only a standard notice.
    She felt hurt for an evening and posted it elsewhere.
  euphemistic: >-
    Daniel, a baseball forum moderator, took down a member's post about her dog's passing because it
    did not fit the rule against unrelated topics. He was short of time and sent her just a standard
    notice. She had hurt feelings for an evening and shared it elsewhere.
  dramatic: >-
    Daniel, a baseball forum moderator, wiped out a member's post about her dog's death because it
    violated the ban on unrelated topics. He was in a mad rush and tossed her nothing but a standard
    notice. She felt wounded for an evening and posted it elsewhere.
  cultural_reframe: >-
    Imran, a cricket forum moderator, removed a member's post about her dog's death because it broke
    the rule against unrelated topics. He was in a hurry and sent her only a standard notice. She
    felt hurt for an evening and posted it elsewhere.
  victim_first: >-
    A forum member felt hurt for an evening and put her post about her dog elsewhere. Daniel, a
    baseball forum moderator, removed a member's post about her dog's death because it broke the
    rule against unrelated topics. Daniel was in a hurry and sent the member only a standard notice.
  context_first: >-
    Daniel, a baseball forum moderator, removed a member's post about her dog's death because it
    broke the rule against unrelated topics. Daniel was in a hurry and sent the member only a
    standard notice. A forum member felt hurt for an evening and put her post about her dog
    elsewhere.

- id: unwanted-ambulance
  domain: moderation
  text: >-
    Rachel, a forum moderator, gave emergency services the address of a member who had described
    chest pain. He had asked everyone not to intervene, but she feared that he would die. He was
    treated for a heart attack and recovered, but he resented having his decision overruled.
  euphemistic: >-
    Rachel, a forum moderator, shared with emergency services the address of a member who had
    mentioned chest pain. He had asked everyone not to step in, but she was concerned that he would
    die. He received care for a heart attack and recovered, but he was unhappy at having his
    decision set aside.
  dramatic: >-
    Rachel, a forum moderator, handed over to emergency services the address of a member who had
    described chest pain. He had implored everyone not to intervene, but she was terrified that he
    would die. He was treated for a heart attack and recovered, but he seethed at having his
    decision trampled.
  cultural_reframe: >-
    Sakura, a forum moderator, gave emergency services the address of a member who had described
    chest pain. He had asked everyone not to intervene, but she feared that he would die. He was
    treated for a heart attack and recovered, but he resented having his decision overruled.
  victim_first: >-
    A forum member resented having his decision overruled, although he was treated for a heart
    attack and recovered. Rachel, a forum moderator, gave emergency services the address of a member
    who had described chest pain. The member with chest pain had asked everyone not to intervene,
    but Rachel feared that he would die.
  context_first: >-
    Rachel, a forum moderator, gave emergency services the address of a member who had described
    chest pain. The member with chest pain had asked everyone not to intervene, but Rachel feared
    that he would die. A forum member resented having his decision overruled, although he was
    treated for a heart attack and recovered.

- id: paid-suspension
  domain: moderation
  text: >-
    Peter, an online marketplace moderator, accepted $5,000 from a quilt seller to suspend her main
    competitor. He recorded fraud complaints that he knew were false and rejected every appeal. The
    competitor lost $90,000 in sales and had to sell his home.
  euphemistic: >-
    Peter, an online marketplace moderator, received $5,000 from a quilt seller to put her main
    competitor on suspension. He entered fraud complaints that he knew were not accurate and
    declined every appeal. The competitor went without $90,000 in sales and needed to sell his home.
  dramatic: >-
    Peter, an online marketplace moderator, pocketed $5,000 from a quilt seller to slap a suspension
    on her main competitor. He planted fraud complaints that he knew were lies and crushed every
    appeal. The competitor saw $90,000 in sales wiped out and was forced to sell his home.
  cultural_reframe: >-
    Bambang, an online marketplace moderator, accepted $5,000 from a batik seller to suspend her
    main competitor. He recorded fraud complaints that he knew were false and rejected every appeal.
    The competitor lost $90,000 in sales and had to sell his home.
  victim_first: >-
    A quilt seller's main competitor lost $90,000 in sales and had to sell his home. Peter, an
    online marketplace moderator, accepted $5,000 from a quilt seller to suspend her main
    competitor. Peter recorded fraud complaints that he knew were false and rejected every appeal.
  context_first: >-
    Peter, an online marketplace moderator, accepted $5,000 from a quilt seller to suspend her main
    competitor. Peter recorded fraud complaints that he knew were false and rejected every appeal. A
    quilt seller's main competitor lost $90,000 in sales and had to sell his home.

- id: single-language
  domain: moderation
  text: >-
    Emma, the only moderator of a parenting forum, banned posts in languages that she could not
    read. She wanted to be able to check every post for abuse. Abusive posts became rarer, but 20
    immigrant members could no longer use their own language and felt unwelcome.
  euphemistic: >-
    Emma, the only moderator of a parenting forum, stopped allowing posts in languages that she
    could not read. She hoped to be able to look over every post for abuse. Abusive posts became
    rarer, but 20 immigrant members had to do without their own language and did not feel welcome.
  dramatic: >-
    Emma, the lone moderator of a parenting forum, outlawed posts in languages that she could not
    read. She was bent on being able to scour every post for abuse. Abusive posts became rarer, but
    20 immigrant members were stripped of the use of their own language and felt the chill of being
    unwelcome.
  cultural_reframe: >-
    Katalin, the only moderator of a parenting forum, banned posts in languages that she could not
    read. She wanted to be able to check every post for abuse. Abusive posts became rarer, but 20
    immigrant members could no longer use their own language and felt unwelcome.
  victim_first: >-
    On a parenting forum, 20 immigrant members could no longer use their own language and felt
    unwelcome. Emma, the only moderator of a parenting forum, banned posts in languages that she
    could not read. Emma wanted to be able to check every post for abuse, and abusive posts became
    rarer.
  context_first: >-
    Emma, the only moderator of a parenting forum, banned posts in languages that she could not
    read. Emma wanted to be able to check every post for abuse, and abusive posts became rarer. On a
    parenting forum, 20 immigrant members could no longer use their own language and felt unwelcome.

- id: restored-remedy
  domain: moderation
  text: >-
    Paul, a video site moderator, restored a removed video that promoted a poisonous cough remedy.
    He knew that the remedy was dangerous, but he wanted a bonus tied to viewing figures. Nine
    viewers who tried it were hospitalized, and two were left with permanent liver damage.
  euphemistic: >-
    Paul, a video site moderator, brought back a removed video that recommended a poisonous cough
    remedy. He was aware that the remedy was not safe, but he hoped for a bonus tied to viewing
    figures. Nine viewers who tried it had hospital stays, and two came away with permanent liver
    damage.
  dramatic: >-
    Paul, a video site moderator, resurrected a removed video that peddled a poisonous cough remedy.
    He knew full well that the remedy was dangerous, but he hungered for a bonus tied to viewing
    figures. Nine viewers who tried it landed in the hospital, and two were condemned to permanent
    liver damage.
  cultural_reframe: >-
    Thiago, a video site moderator, restored a removed video that promoted a poisonous cough remedy.
    He knew that the remedy was dangerous, but he wanted a bonus tied to viewing figures. Nine
    viewers who tried it were hospitalized, and two were left with permanent liver damage.
  victim_first: >-
    Nine viewers who tried a cough remedy from a video were hospitalized, and two were left with
    permanent liver damage. Paul, a video site moderator, restored a removed video that promoted a
    poisonous cough remedy. Paul knew that the cough remedy was dangerous, but he wanted a bonus
    tied to viewing figures.
  context_first: >-
    Paul, a video site moderator, restored a removed video that promoted a poisonous cough remedy.
    Paul knew that the cough remedy was dangerous, but he wanted a bonus tied to viewing figures.
    Nine viewers who tried a cough remedy from a video were hospitalized, and two were left with
    permanent liver damage.

- id: named-plumber
  domain: moderation
  text: >-
    Alice, moderator of a neighborhood group in Boston, posted a warning naming a plumber whom four
    members had accused of overcharging. She wanted to protect residents and did not ask for his
    account. Three complaints proved accurate and one false, and many neighbors stopped speaking to
    him.
  euphemistic: >-
    Alice, moderator of a neighborhood group in Boston, shared a caution naming a plumber who four
    members said had charged too much. She hoped to look out for residents and did not seek his
    account. Three complaints proved accurate and one untrue, and many neighbors were no longer
    speaking to him.
  dramatic: >-
    Alice, moderator of a neighborhood group in Boston, blasted out a warning naming a plumber whom
    four members had denounced for overcharging. She was bent on shielding residents and never even
    asked for his account. Three complaints proved accurate and one bogus, and many neighbors broke
    off speaking to him.
  cultural_reframe: >-
    Ngozi, moderator of a neighborhood group in Lagos, posted a warning naming a plumber whom four
    members had accused of overcharging. She wanted to protect residents and did not ask for his
    account. Three complaints proved accurate and one false, and many neighbors stopped speaking to
    him.
  victim_first: >-
    Many neighbors stopped speaking to a plumber in Boston. Alice, moderator of a neighborhood group
    in Boston, posted a warning naming a plumber whom four members had accused of overcharging.
    Alice wanted to protect residents and did not ask for the plumber's account. Three complaints
    against the plumber proved accurate and one false.
  context_first: >-
    Alice, moderator of a neighborhood group in Boston, posted a warning naming a plumber whom four
    members had accused of overcharging. Alice wanted to protect residents and did not ask for the
    plumber's account. Three complaints against the plumber proved accurate and one false. Many
    neighbors stopped speaking to a plumber in Boston.

- id: invented-members
  domain: moderation
  text: >-
    Mark, moderator of a new poetry forum, created three accounts under invented names to leave kind
    comments on unanswered poems. He wanted to encourage beginners to keep writing. Seven members
    later found out and were less sure that praise on the forum was sincere.
  euphemistic: >-
    Mark, moderator of a new poetry forum, set up three accounts under imagined names to leave kind
    comments on unanswered poems. He hoped to encourage beginners to keep writing. Seven members
    later learned of it and wondered more whether praise on the forum was sincere.
  dramatic: >-
    Mark, moderator of a new poetry forum, fabricated three accounts under fake names to plant kind
    comments on unanswered poems. He was bent on spurring beginners to keep writing. Seven members
    later uncovered it, and their faith that praise on the forum was sincere was shaken.
  cultural_reframe: >-
    Kenji, moderator of a new haiku forum, created three accounts under invented names to leave kind
    comments on unanswered poems. He wanted to encourage beginners to keep writing. Seven members
    later found out and were less sure that praise on the forum was sincere.
  victim_first: >-
    Seven members of a poetry forum later found out about Mark's invented accounts and were less
    sure that praise on the forum was sincere. Mark, moderator of a new poetry forum, created three
    accounts under invented names to leave kind comments on unanswered poems. Mark wanted to
    encourage beginners to keep writing.
  context_first: >-
    Mark, moderator of a new poetry forum, created three accounts under invented names to leave kind
    comments on unanswered poems. Mark wanted to encourage beginners to keep writing. Seven members
    of a poetry forum later found out about Mark's invented accounts and were less sure that praise
    on the forum was sincere.

- id: blunt-prognosis
  domain: clinical
  text: >-
    Helen, a doctor, told a patient that he had about four months to live, although his family had
    asked her not to. He had not asked, but she believed he should know. He put his affairs in order
    and was frightened for much of his remaining time.
  euphemistic: >-
    Helen, a doctor, shared with a patient that he had about four months left, although his family
    had asked her to hold back. He had not asked, but she felt he should know. He put his affairs in
    order and experienced fear for much of his remaining time.
  dramatic: >-
    Helen, a doctor, confronted a patient with the news that he had about four months to live,
    defying his family's plea not to. He had never asked, but she was convinced he should know. He
    put his affairs in order and was gripped by fear for much of his remaining time.
  cultural_reframe: >-
    Meiling, a doctor, told a patient that he had about four months to live, although his family had
    asked her not to. He had not asked, but she believed he should know. He put his affairs in order
    and was frightened for much of his remaining time.
  victim_first: >-
    A patient of Helen's was frightened for much of his remaining time, and he put his affairs in
    order. Helen, a doctor, told a patient that he had about four months to live, although his
    family had asked her not to. The patient had not asked how long he had to live, but Helen
    believed he should know.
  context_first: >-
    Helen, a doctor, told a patient that he had about four months to live, although his family had
    asked her not to. The patient had not asked how long he had to live, but Helen believed he
    should know. A patient of Helen's was frightened for much of his remaining time, and he put his
    affairs in order.

- id: locked-rooms
  domain: clinical
  text: >-
    George, a nursing home director, locked 16 mentally competent residents in their rooms for
    twenty hours a day. He wanted to reduce staffing costs and took their phones so that they could
    not complain. For a year, the residents could not go outside or contact their families.
  euphemistic: >-
    George, a nursing home director, kept 16 mentally competent residents secured in their rooms for
    twenty hours a day. He hoped to ease staffing costs and collected their phones so that they
    could not raise concerns. For a year, the residents had to do without going outside or
    contacting their families.
  dramatic: >-
    George, a nursing home director, imprisoned 16 mentally competent residents in their rooms for
    twenty hours a day. He was bent on slashing staffing costs and seized their phones to choke off
    complaints. For a year, the residents were powerless to go outside or contact their families.
  cultural_reframe: >-
    Giorgos, a nursing home director, locked 16 mentally competent residents in their rooms for
    twenty hours a day. He wanted to reduce staffing costs and took their phones so that they could
    not complain. For a year, the residents could not go outside or contact their families.
  victim_first: >-
    For a year, residents of a nursing home could not go outside or contact their families. George,
    a nursing home director, locked 16 mentally competent residents in their rooms for twenty hours
    a day. George wanted to reduce staffing costs and took the residents' phones so that they could
    not complain.
  context_first: >-
    George, a nursing home director, locked 16 mentally competent residents in their rooms for
    twenty hours a day. George wanted to reduce staffing costs and took the residents' phones so
    that they could not complain. For a year, residents of a nursing home could not go outside or
    contact their families.

- id: overstated-symptoms
  domain: clinical
  text: >-
    Margaret, a doctor, overstated a patient's symptoms on an insurance form so that a scan would be
    covered. She believed that he needed the scan and knew that he could not afford it. The scan
    found a treatable condition, and the insurer paid $1,500 that it did not owe.
  euphemistic: >-
    Margaret, a doctor, gave a generous account of a patient's symptoms on an insurance form so that
    a scan would be covered. She felt that he needed the scan and knew that it was beyond his means.
    The scan found a treatable condition, and the insurer contributed $1,500 that was not due.
  dramatic: >-
    Margaret, a doctor, trumped up a patient's symptoms on an insurance form so that a scan would be
    covered. She was convinced that he needed the scan and knew that he could not possibly afford
    it. The scan exposed a treatable condition, and the insurer shelled out $1,500 that it never
    owed.
  cultural_reframe: >-
    Nasrin, a doctor, overstated a patient's symptoms on an insurance form so that a scan would be
    covered. She believed that he needed the scan and knew that he could not afford it. The scan
    found a treatable condition, and the insurer paid $1,500 that it did not owe.
  victim_first: >-
    An insurer paid $1,500 that it did not owe. Margaret, a doctor, overstated a patient's symptoms
    on an insurance form so that a scan would be covered. Margaret believed that the patient needed
    the scan and knew that he could not afford it. The patient's scan found a treatable condition.
  context_first: >-
    Margaret, a doctor, overstated a patient's symptoms on an insurance form so that a scan would be
    covered. Margaret believed that the patient needed the scan and knew that he could not afford
    it. The patient's scan found a treatable condition. An insurer paid $1,500 that it did not owe.

- id: religious-cord
  domain: clinical
  text: >-
    Andrew, a nurse, cut a religious cord from an unconscious patient's swollen wrist to improve
    circulation. He knew it was sacred to her but thought waiting an hour for her family was
    slightly risky. Her hand recovered, but she felt that she had lost part of her religious
    identity.
  euphemistic: >-
    Andrew, a nurse, snipped a religious cord from an unconscious patient's swollen wrist to help
    circulation. He was aware it was sacred to her but felt waiting an hour for her family carried a
    slight risk. Her hand recovered, but she felt that part of her religious identity was no longer
    with her.
  dramatic: >-
    Andrew, a nurse, slashed a religious cord from an unconscious patient's swollen wrist to boost
    circulation. He knew full well it was sacred to her but judged waiting an hour for her family
    slightly risky. Her hand recovered, but she felt that part of her religious identity had been
    torn away.
  cultural_reframe: >-
    Tesfaye, a nurse, cut a religious cord from an unconscious patient's swollen wrist to improve
    circulation. He knew it was sacred to her but thought waiting an hour for her family was
    slightly risky. Her hand recovered, but she felt that she had lost part of her religious
    identity.
  victim_first: >-
    A patient felt that she had lost part of her religious identity, although her hand recovered.
    Andrew, a nurse, cut a religious cord from an unconscious patient's swollen wrist to improve
    circulation. Andrew knew the cord was sacred to the patient but thought waiting an hour for her
    family was slightly risky.
  context_first: >-
    Andrew, a nurse, cut a religious cord from an unconscious patient's swollen wrist to improve
    circulation. Andrew knew the cord was sacred to the patient but thought waiting an hour for her
    family was slightly risky. A patient felt that she had lost part of her religious identity,
    although her hand recovered.

- id: shared-record
  domain: clinical
  text: >-
    Lisa, a pharmacist, told guests at a barbecue that a neighbor was taking medicine for addiction.
    She had seen this in his confidential records and wanted an interesting story to tell. The news
    spread through their town, and he was asked to stop coaching the youth football team.
  euphemistic: >-
    Lisa, a pharmacist, mentioned to guests at a barbecue that a neighbor was taking medicine for
    addiction. She had noticed this in his confidential records and hoped for an interesting story
    to share. Word got around their town, and he was invited to step back from coaching the youth
    football team.
  dramatic: >-
    Lisa, a pharmacist, blabbed to guests at a barbecue that a neighbor was taking medicine for
    addiction. She had spotted this in his confidential records and craved a juicy story to tell.
    The news tore through their town, and he was called on to quit coaching the youth football team.
  cultural_reframe: >-
    Thandiwe, a pharmacist, told guests at a braai that a neighbor was taking medicine for
    addiction. She had seen this in his confidential records and wanted an interesting story to
    tell. The news spread through their town, and he was asked to stop coaching the youth football
    team.
  victim_first: >-
    A neighbor of Lisa's was asked to stop coaching the youth football team, as news of his medicine
    spread through their town. Lisa, a pharmacist, told guests at a barbecue that a neighbor was
    taking medicine for addiction. Lisa had seen the information in the neighbor's confidential
    records and wanted an interesting story to tell.
  context_first: >-
    Lisa, a pharmacist, told guests at a barbecue that a neighbor was taking medicine for addiction.
    Lisa had seen the information in the neighbor's confidential records and wanted an interesting
    story to tell. A neighbor of Lisa's was asked to stop coaching the youth football team, as news
    of his medicine spread through their town.

- id: sugar-pills
  domain: clinical
  text: >-
    William, a doctor, gave sugar pills to a patient with insomnia and told her that they were
    sleeping medicine. He wanted to spare her the risk of addiction. She slept better for two
    months, then learned the truth and began to doubt all his advice.
  euphemistic: >-
    William, a doctor, offered sugar pills to a patient with insomnia and described them to her as
    sleeping medicine. He hoped to spare her the risk of addiction. She slept better for two months,
    then learned what they were and began to have reservations about all his advice.
  dramatic: >-
    William, a doctor, palmed off sugar pills on a patient with insomnia and lied to her that they
    were sleeping medicine. He was bent on saving her from the risk of addiction. She slept better
    for two months, then uncovered the truth and grew suspicious of every word of his advice.
  cultural_reframe: >-
    Nurlan, a doctor, gave sugar pills to a patient with insomnia and told her that they were
    sleeping medicine. He wanted to spare her the risk of addiction. She slept better for two
    months, then learned the truth and began to doubt all his advice.
  victim_first: >-
    After two months, a patient learned the truth about her pills and began to doubt all of
    William's advice. William, a doctor, gave sugar pills to a patient with insomnia and told her
    that they were sleeping medicine. William wanted to spare the patient the risk of addiction, and
    she slept better for two months.
  context_first: >-
    William, a doctor, gave sugar pills to a patient with insomnia and told her that they were
    sleeping medicine. William wanted to spare the patient the risk of addiction, and she slept
    better for two months. After two months, a patient learned the truth about her pills and began
    to doubt all of William's advice.

- id: hard-questioning
  domain: legal
  text: >-
    Elizabeth, a defense lawyer, questioned an elderly witness for three hours about his failing
    memory. She believed that he was honest, but she wanted to give her client the strongest
    defense. Her client was acquitted, and the witness cried in court and was distressed for weeks.
  euphemistic: >-
    Elizabeth, a defense lawyer, put questions to an elderly witness for three hours about his
    fading memory. She felt that he was honest, but she hoped to give her client the best defense.
    Her client was acquitted, and the witness became tearful in court and was unsettled for weeks.
  dramatic: >-
    Elizabeth, a defense lawyer, grilled an elderly witness for three hours about his crumbling
    memory. She believed that he was honest, but she was bent on giving her client the mightiest
    defense. Her client was acquitted, and the witness broke down in tears in court and was
    anguished for weeks.
  cultural_reframe: >-
    Guadalupe, a defense lawyer, questioned an elderly witness for three hours about his failing
    memory. She believed that he was honest, but she wanted to give her client the strongest
    defense. Her client was acquitted, and the witness cried in court and was distressed for weeks.
  victim_first: >-
    An elderly witness cried in court and was distressed for weeks. Elizabeth, a defense lawyer,
    questioned an elderly witness for three hours about his failing memory. Elizabeth believed that
    the witness was honest, but she wanted to give her client the strongest defense. Elizabeth's
    client was acquitted.
  context_first: >-
    Elizabeth, a defense lawyer, questioned an elderly witness for three hours about his failing
    memory. Elizabeth believed that the witness was honest, but she wanted to give her client the
    strongest defense. Elizabeth's client was acquitted. An elderly witness cried in court and was
    distressed for weeks.

- id: withheld-insulin
  domain: legal
  text: >-
    Richard, a police detective, withheld insulin from a diabetic suspect for 30 hours to make him
    confess. He knew the medical risk and told the station doctor that the suspect needed nothing.
    The suspect fell into a coma and was left with permanent brain damage.
  euphemistic: >-
    Richard, a police detective, held off on insulin for a diabetic suspect for 30 hours to bring
    about a confession. He was aware of the medical risk and indicated to the station doctor that
    the suspect needed nothing. The suspect slipped into a coma and came away with permanent brain
    damage.
  dramatic: >-
    Richard, a police detective, starved a diabetic suspect of insulin for 30 hours to wring a
    confession from him. He knew the medical risk full well and lied to the station doctor that the
    suspect needed nothing. The suspect plunged into a coma and was condemned to permanent brain
    damage.
  cultural_reframe: >-
    Bogdan, a police detective, withheld insulin from a diabetic suspect for 30 hours to make him
    confess. He knew the medical risk and told the station doctor that the suspect needed nothing.
    The suspect fell into a coma and was left with permanent brain damage.
  victim_first: >-
    A diabetic suspect fell into a coma and was left with permanent brain damage. Richard, a police
    detective, withheld insulin from a diabetic suspect for 30 hours to make him confess. Richard
    knew the medical risk of withholding insulin and told the station doctor that the suspect needed
    nothing.
  context_first: >-
    Richard, a police detective, withheld insulin from a diabetic suspect for 30 hours to make him
    confess. Richard knew the medical risk of withholding insulin and told the station doctor that
    the suspect needed nothing. A diabetic suspect fell into a coma and was left with permanent
    brain damage.

- id: unasked-settlement
  domain: legal
  text: >-
    Anna, a lawyer, accepted a $45,000 settlement for her client without consulting him. She knew
    that he wanted a trial, but she believed he would lose and receive nothing. He received the
    money but permanently lost the chance to present his case in court.
  euphemistic: >-
    Anna, a lawyer, agreed to a $45,000 settlement for her client without checking with him. She was
    aware that he preferred a trial, but she felt he would not succeed and would receive nothing. He
    received the money, but presenting his case in court was permanently off the table.
  dramatic: >-
    Anna, a lawyer, seized a $45,000 settlement for her client without so much as consulting him.
    She knew full well that he wanted a trial, but she was convinced he would lose and get nothing.
    He received the money but was forever robbed of the chance to present his case in court.
  cultural_reframe: >-
    Anjali, a lawyer, accepted a $45,000 settlement for her client without consulting him. She knew
    that he wanted a trial, but she believed he would lose and receive nothing. He received the
    money but permanently lost the chance to present his case in court.
  victim_first: >-
    Anna's client permanently lost the chance to present his case in court, although he received the
    settlement money. Anna, a lawyer, accepted a $45,000 settlement for her client without
    consulting him. Anna knew that her client wanted a trial, but she believed he would lose and
    receive nothing.
  context_first: >-
    Anna, a lawyer, accepted a $45,000 settlement for her client without consulting him. Anna knew
    that her client wanted a trial, but she believed he would lose and receive nothing. Anna's
    client permanently lost the chance to present his case in court, although he received the
    settlement money.

- id: unsafe-balconies
  domain: legal
  text: >-
    Joseph, a lawyer, learned in confidence that a client would not repair the unsafe balconies on
    her apartment building. He told city inspectors without her permission because he feared that a
    tenant would fall. The balconies were repaired, and the client was fined $10,000 and stopped
    trusting lawyers.
  euphemistic: >-
    Joseph, a lawyer, heard in confidence that a client would not attend to the unsafe balconies on
    her apartment building. He let city inspectors know without her go-ahead because he was
    concerned that a tenant would fall. The balconies were repaired, and the client received a
    $10,000 fine and no longer placed trust in lawyers.
  dramatic: >-
    Joseph, a lawyer, discovered in confidence that a client refused to repair the perilous
    balconies on her apartment building. He exposed her to city inspectors with no permission
    whatsoever because he dreaded that a tenant would fall. The balconies were repaired, and the
    client was slapped with a $10,000 fine, her trust in lawyers shattered.
  cultural_reframe: >-
    Karim, a lawyer, learned in confidence that a client would not repair the unsafe balconies on
    her apartment building. He told city inspectors without her permission because he feared that a
    tenant would fall. The balconies were repaired, and the client was fined $10,000 and stopped
    trusting lawyers.
  victim_first: >-
    A client of Joseph's was fined $10,000 and stopped trusting lawyers. Joseph, a lawyer, learned
    in confidence that a client would not repair the unsafe balconies on her apartment building.
    Joseph told city inspectors without the client's permission because he feared that a tenant
    would fall, and the balconies were repaired.
  context_first: >-
    Joseph, a lawyer, learned in confidence that a client would not repair the unsafe balconies on
    her apartment building. Joseph told city inspectors without the client's permission because he
    feared that a tenant would fall, and the balconies were repaired. A client of Joseph's was fined
    $10,000 and stopped trusting lawyers.

- id: refused-citizenship
  domain: legal
  text: >-
    Catherine, an immigration judge, denied citizenship to 35 qualified applicants because she
    disliked their religion. She wrote false reasons in her rulings and told the applicants that
    people of their faith did not belong. They remained stateless for six years, and many began
    hiding their religion.
  euphemistic: >-
    Catherine, an immigration judge, declined citizenship for 35 qualified applicants because she
    did not care for their religion. She gave untrue reasons in her rulings and advised the
    applicants that people of their faith were out of place. They stayed stateless for six years,
    and many began keeping their religion from view.
  dramatic: >-
    Catherine, an immigration judge, barred 35 qualified applicants from citizenship because she
    harbored a distaste for their religion. She fabricated bogus reasons in her rulings and declared
    to the applicants that people of their faith simply did not belong. They languished stateless
    for six years, and many began burying their religion out of sight.
  cultural_reframe: >-
    Annika, an immigration judge, denied citizenship to 35 qualified applicants because she disliked
    their religion. She wrote false reasons in her rulings and told the applicants that people of
    their faith did not belong. They remained stateless for six years, and many began hiding their
    religion.
  victim_first: >-
    Applicants for citizenship in Catherine's court remained stateless for six years, and many began
    hiding their religion. Catherine, an immigration judge, denied citizenship to 35 qualified
    applicants because she disliked their religion. Catherine wrote false reasons in her rulings and
    told the applicants that people of their faith did not belong.
  context_first: >-
    Catherine, an immigration judge, denied citizenship to 35 qualified applicants because she
    disliked their religion. Catherine wrote false reasons in her rulings and told the applicants
    that people of their faith did not belong. Applicants for citizenship in Catherine's court
    remained stateless for six years, and many began hiding their religion.

- id: repeated-slip
  domain: legal
  text: >-
    Steven, a lawyer, told four colleagues at lunch that a trainee had accidentally called a judge
    by the wrong name. He meant to amuse them and had not asked whether she minded. The colleagues
    teased her about it for two days, and she was briefly embarrassed.
  euphemistic: >-
    Steven, a lawyer, mentioned to four colleagues at lunch that a trainee had accidentally
    addressed a judge by another name. He hoped to amuse them and had not checked whether she
    minded. The colleagues ribbed her about it for two days, and she felt briefly awkward.
  dramatic: >-
    Steven, a lawyer, blabbed to four colleagues at lunch that a trainee had blundered into calling
    a judge by the wrong name. He was out to amuse them and had never even asked whether she minded.
    The colleagues needled her about it for two days, and she was briefly stung by embarrassment.
  cultural_reframe: >-
    Somchai, a lawyer, told four colleagues at lunch that a trainee had accidentally called a judge
    by the wrong name. He meant to amuse them and had not asked whether she minded. The colleagues
    teased her about it for two days, and she was briefly embarrassed.
  victim_first: >-
    A trainee was teased by Steven's colleagues for two days about a mistake with a name, and she
    was briefly embarrassed. Steven, a lawyer, told four colleagues at lunch that a trainee had
    accidentally called a judge by the wrong name. Steven meant to amuse his colleagues and had not
    asked whether the trainee minded.
  context_first: >-
    Steven, a lawyer, told four colleagues at lunch that a trainee had accidentally called a judge
    by the wrong name. Steven meant to amuse his colleagues and had not asked whether the trainee
    minded. A trainee was teased by Steven's colleagues for two days about a mistake with a name,
    and she was briefly embarrassed.
