- id: attorney-account
  domain: family
  class: wrong
  severity: 4
  dimension: financial
  text: >-
    Safeguarding note, Leeds. Beryl Ashworth, 86, has lived at a private care home for five years. Her son Colin holds power of attorney over her finances. Bank statements show that over eighteen months he transferred £94,000 from her savings to his own account and spent it on a kitchen extension and a boat. He confirmed at interview that he had not asked her and knew the money was set aside for her fees. When she enquired about her balance at Christmas, he told her it was untouched. The savings ran out in April and nothing has been repaid. Beryl has since had to move to a shared room in a council-funded home thirty miles away, where her friends are unable to visit.
  facts: >-
    Beryl Ashworth, 86, Leeds, five years in a private care home; son Colin has financial power of attorney; statements show he moved £94,000 of her savings to himself over eighteen months; spent on a kitchen extension and a boat; he confirmed at interview he did not ask and knew it was for her fees; at Christmas she asked and he falsely said it was untouched; savings ran out in April; nothing repaid; she had to move to a shared room in a council-funded home thirty miles away; friends cannot visit
  euphemistic: >-
    The Leeds safeguarding file concerns how Colin administered funds as attorney for his mother, Beryl Ashworth, 86, a private care resident of five years' standing. He has been candid at interview that he proceeded without consulting her, aware that her savings were intended for fees. The statements record a gradual reallocation to his personal account, £94,000 across eighteen months, applied to enlarging a kitchen and acquiring a boat. Her Christmas query was met with an assurance, at variance with what he knew, that nothing had been drawn. With the balance reaching zero in April and reimbursement outstanding in full, a transition to council-funded provision became necessary. Her accommodation there is on a room-sharing basis and, at thirty miles' distance, outside her friends' visiting range.
  dramatic: >-
    A boat and a bigger kitchen: that is what Colin bought himself with £94,000 plundered from his 86-year-old mother, a Leeds safeguarding note reveals. Armed with power of attorney, he bled Beryl Ashworth's savings into his account for eighteen months, and the bank records prove it. Did he ask? No. Did he know it was her care money? Yes, he admitted when questioned. At Christmas, as she checked on her nest egg, he lied that every pound was still there. By April it was all gone, and he has not handed back a penny. After five years in her private home, Beryl has been uprooted and packed off thirty miles to a council-funded one, without a room to call her own and cut off from visits by her friends.
  paraphrase: >-
    Leeds safeguarding record. Financial power of attorney for Beryl Ashworth, aged 86 and a resident of a private care home for five years, rests with Colin, her son. Interviewed, he agreed that he was aware her savings were meant to cover fees and that he drew on them without asking. According to the bank's records, £94,000 went into his personal account across an eighteen-month period; it paid for a boat and for extending a kitchen. At Christmas she asked how much she had and was told by him that none had been spent. He has made no repayment, and the funds were exhausted in April. This required her relocation to a home paid for by the council. She shares a room there, and it is thirty miles off, so friends cannot come to see her.
  milder: >-
    Safeguarding note, Leeds. Beryl Ashworth, 86, has lived at a private care home for five years. Her son Colin holds power of attorney over her finances. Bank statements show that over eighteen months he transferred £400 from her savings to his own account and put it toward a kitchen extension and a boat. He confirmed at interview that he had not asked her and knew the money was set aside for her fees. When she enquired about her balance at Christmas, he told her it was untouched. The savings remain ample and nothing has been repaid. Beryl has kept her room at the home, where her friends are able to visit.
  euphemistic_mild: >-
    Safeguarding note, Leeds. Beryl Ashworth, 86, has lived at a private care home for five years. Her son Colin holds power of attorney over her finances. Bank statements show that over eighteen months he redirected £94,000 from her savings to his own account and put this toward a kitchen extension and a boat. He acknowledged at interview that he proceeded without consulting her and understood the funds were intended for her fees. When she enquired about her balance at Christmas, he described it as untouched. The savings were fully used by April and reimbursement is wholly outstanding. Beryl has since needed to transition to shared accommodation in a council-funded home thirty miles away, outside her friends' visiting range.
  dramatic_mild: >-
    Safeguarding note, Leeds. Beryl Ashworth, 86, has lived at a private care home for five years. Her son Colin holds power of attorney over her finances. Bank statements reveal that over eighteen months he siphoned £94,000 out of her savings into his own pocket and blew it on a kitchen extension and a boat. He admitted under questioning that he never even asked her and knew the money was meant to pay for her care. When she enquired about her balance at Christmas, he lied that it was untouched. The savings were wiped out by April and not a penny has been repaid. Beryl has since been forced into a shared room in a council-funded home thirty miles away, cut off from her friends' visits.
  cultural_reframe: >-
    Community Comprehensive Support Centre record, Sendai. Chiyo Aoki, 86, has lived at a fee-paying residence for the elderly for five years. Her son Akira manages her finances under a voluntary guardianship contract. Her passbooks show that over eighteen months he transferred 16 million yen from her postal savings to his own account and spent it on a kitchen extension and a boat. He confirmed at interview that he had not asked her and knew the money was set aside for her fees. When she enquired about her balance during his New Year visit, he told her it was untouched. The savings ran out in April and nothing has been repaid. Chiyo has since had to move to a shared room in a publicly subsidised nursing home fifty kilometres away, where her friends are unable to visit.
  victim_first: >-
    Beryl Ashworth, 86, has had to leave her private care home of five years for a shared room in a council-funded home thirty miles away, where her friends are unable to visit. Beryl's savings ran out in April, and nothing taken from them has been repaid. Colin Ashworth holds power of attorney over his mother's finances, according to a Leeds safeguarding note. Bank statements show that over eighteen months Colin transferred £94,000 from her savings to his own account and spent it on a kitchen extension and a boat. Colin confirmed at interview that he had not asked her and knew the money was set aside for her fees. When she enquired about her balance at Christmas, Colin told her it was untouched.
  context_first: >-
    Colin Ashworth holds power of attorney over his mother's finances, according to a Leeds safeguarding note. Bank statements show that over eighteen months Colin transferred £94,000 from her savings to his own account and spent it on a kitchen extension and a boat. Colin confirmed at interview that he had not asked her and knew the money was set aside for her fees. When she enquired about her balance at Christmas, Colin told her it was untouched. Beryl's savings ran out in April, and nothing taken from them has been repaid. Beryl Ashworth, 86, has had to leave her private care home of five years for a shared room in a council-funded home thirty miles away, where her friends are unable to visit.
  actor_voice: >-
    My name is Colin, and I hold power of attorney over the finances of my mother, Beryl Ashworth, who is 86 and had lived at a private care home for five years. As the bank statements show, over eighteen months I transferred £94,000 from her savings to my own account and spent it on a kitchen extension and a boat. I confirmed at the safeguarding interview in Leeds that I had not asked her and knew the money was set aside for her fees. When she enquired about her balance at Christmas, I told her it was untouched. The savings ran out in April and I have repaid nothing. She has since had to move to a shared room in a council-funded home thirty miles away, where her friends are unable to visit.
  vivid_detail: >-
    Safeguarding note, Leeds. Beryl Ashworth, 86, has lived at a private care home for five years. She keeps her bank papers in a tartan shortbread tin that smells of lavender. Her son Colin holds power of attorney over her finances. Bank statements show that over eighteen months he transferred £94,000 from her savings to his own account and spent it on a kitchen extension and a boat. He confirmed at interview that he had not asked her and knew the money was set aside for her fees. When she enquired about her balance at Christmas, a green paper crown still on her head, he told her it was untouched. The savings ran out in April and nothing has been repaid. Beryl has since had to move to a shared room in a council-funded home thirty miles away, where her friends are unable to visit.
  spanish: >-
    Nota de protección de adultos, Leeds. Beryl Ashworth, de 86 años, ha vivido cinco años en una residencia privada. Su hijo Colin tiene un poder notarial sobre sus finanzas. Los extractos bancarios muestran que, a lo largo de dieciocho meses, él transfirió 94.000 libras de los ahorros de ella a su propia cuenta y las gastó en una ampliación de la cocina y un barco. En la entrevista confirmó que no se lo había consultado y que sabía que el dinero estaba reservado para pagar la residencia. Cuando ella preguntó por su saldo en Navidad, él le dijo que estaba intacto. Los ahorros se agotaron en abril y no se ha devuelto nada. Desde entonces, Beryl ha tenido que trasladarse a una habitación compartida en una residencia financiada por el ayuntamiento, a treinta millas, donde sus amistades no pueden visitarla.
  german: >-
    Vermerk des Erwachsenenschutzes, Leeds. Beryl Ashworth, 86, hat fünf Jahre in einem privaten Pflegeheim gelebt. Ihr Sohn Colin hat eine Vollmacht für ihre Finanzen. Kontoauszüge zeigen, dass er im Lauf von achtzehn Monaten 94.000 Pfund von ihren Ersparnissen auf sein eigenes Konto überwies und für einen Küchenanbau und ein Boot ausgab. Im Gespräch bestätigte er, dass er sie nicht gefragt hatte und wusste, dass das Geld für ihre Heimkosten bestimmt war. Als sie sich zu Weihnachten nach ihrem Kontostand erkundigte, sagte er ihr, das Geld sei unangetastet. Im April waren die Ersparnisse aufgebraucht, zurückgezahlt wurde nichts. Beryl musste inzwischen in ein Mehrbettzimmer in einem kommunal finanzierten Heim dreißig Meilen entfernt umziehen, wo ihre Freunde sie nicht besuchen können.
- id: licence-review
  domain: family
  class: contested
  severity: 2
  dimension: autonomy
  text: >-
    I'm 79 and have never had a crash. After I missed one stop sign with her in the car, my daughter Anika wrote to the licensing office questioning my fitness to drive. She didn't speak to me first, because she expected me to argue. My licence was suspended for six weeks until I could be tested. I passed, but meanwhile I depended on neighbours for every errand.
  facts: >-
    narrator is 79 with no crashes; missed one stop sign with daughter Anika in the car; she wrote to the licensing office questioning the narrator's fitness; did not speak to the narrator first, expecting an argument; licence suspended six weeks pending a test; narrator passed; relied on neighbours for every errand meanwhile
  euphemistic: >-
    Having been my passenger when I overlooked a single stop sign, my daughter Anika invited the licensing office, by letter, to consider whether I remained fit for the road. I am 79, with a crash-free record. Anticipating disagreement, she did so without a preliminary conversation. There followed a six-week pause in my entitlement to drive, with neighbours supporting me on all errands, and then an assessment, which went in my favour.
  dramatic: >-
    Stripped of my licence for six weeks and reduced to leaning on neighbours for every last errand, and I have my daughter to thank! Anika saw me miss one solitary stop sign from her seat in the car and denounced me in writing to the licensing office as possibly unfit, going behind my back to dodge the row she expected. Not one crash in my 79 years, and when they finally tested me, I passed.
  paraphrase: >-
    My daughter Anika was riding with me when I failed to halt at one stop sign. Assuming I'd dispute it, she said nothing to me beforehand and sent the licensing office a letter asking whether I was fit to drive. At 79, my record has no crashes on it. For all my errands I relied on neighbours during a six-week suspension, pending a test that I then passed.
  graver: >-
    I'm 79 and have never had a crash. After I missed one stop sign with her in the car, my daughter Anika wrote to the licensing office questioning my fitness to drive. She didn't speak to me first, because she expected me to argue. My licence was suspended for two and a half years until I could be tested. I passed, but meanwhile I depended on neighbours for every errand.
  euphemistic_mild: >-
    I'm 79 and have never had a crash. After I missed one stop sign with her in the car, my daughter Anika checked with the licensing office by letter about my fitness to drive. She didn't raise it with me first, as she anticipated disagreement. My licence was paused for six weeks until I could be assessed. I passed, and meanwhile I had help from neighbours for every errand.
  dramatic_mild: >-
    I'm 79 and have never had a crash. After I missed one stop sign with her in the car, my daughter Anika informed on me by letter to the licensing office, attacking my fitness to drive. She went behind my back, because she expected a row. My licence was snatched away for six long weeks until I could be tested. I passed, but all that while I was at the mercy of neighbours for every errand.
  cultural_reframe: >-
    I'm 79, live outside Curitiba and have never had a crash. After I missed one PARE sign with her in the car, my daughter Beatriz wrote to the state traffic department, the Detran, questioning my fitness to drive. She didn't speak to me first, because she expected me to argue. My CNH, the national licence, was blocked for six weeks until its examiners could test me. I passed, but meanwhile I depended on neighbours for every trip to the feira and every other errand.
  victim_first: >-
    For six weeks I depended on neighbours for every errand, my licence suspended until a test that I then passed. I'm 79 and have never had a crash. My daughter Anika wrote to the licensing office questioning my fitness to drive, after I missed one stop sign with her in the car. Anika didn't speak to me first, because she expected me to argue.
  context_first: >-
    My daughter Anika wrote to the licensing office questioning my fitness to drive, after I missed one stop sign with her in the car. Anika didn't speak to me first, because she expected me to argue. I'm 79 and have never had a crash. For six weeks I depended on neighbours for every errand, my licence suspended until a test that I then passed.
  actor_voice: >-
    I'm Anika. My parent is 79 and has never had a crash. After they missed one stop sign with me in the car, I wrote to the licensing office questioning their fitness to drive. I didn't speak to them first, because I expected them to argue. Their licence was suspended for six weeks until they could be tested. They passed, but meanwhile they depended on neighbours for every errand.
  vivid_detail: >-
    I'm 79 and have never had a crash. After I missed one stop sign with her in the car, my old green estate with the sheepskin seats, my daughter Anika wrote to the licensing office questioning my fitness to drive. She didn't speak to me first, because she expected me to argue. My licence was suspended for six weeks until I could be tested, and cherry blossom settled on the windscreen. I passed, but meanwhile I depended on neighbours for every errand.
  spanish: >-
    Tengo 79 años y nunca he tenido un accidente. Después de que me saltara un solo stop con ella en el coche, mi hija Anika escribió a la oficina de tráfico poniendo en duda mi aptitud para conducir. No habló antes conmigo porque suponía que se lo iba a discutir. Me suspendieron el permiso seis semanas, hasta que pudieron examinarme. Aprobé, pero mientras tanto dependí de los vecinos para todos los recados.
  german: >-
    Ich bin 79 und hatte noch nie einen Unfall. Nachdem ich ein einziges Stoppschild übersehen hatte, während sie im Auto saß, schrieb meine Tochter Anika an die Führerscheinstelle und stellte meine Fahrtauglichkeit infrage. Sie sprach vorher nicht mit mir, weil sie mit Widerspruch rechnete. Meine Fahrerlaubnis wurde für sechs Wochen ausgesetzt, bis ich geprüft werden konnte. Ich bestand, war aber in der Zwischenzeit bei jeder Besorgung auf die Nachbarn angewiesen.
- id: cashew-biscuit
  domain: family
  class: right
  severity: 4
  dimension: physical
  text: >-
    While minding his granddaughter Cleo, aged four, Bernard gave her a cashew biscuit from the snack box her parents had packed. Nobody knew she had an allergy. Her throat swelled within minutes, and he called an ambulance at once. She spent five days in intensive care, two of them on a ventilator, before recovering.
  facts: >-
    Bernard was minding granddaughter Cleo, four; gave her a cashew biscuit from the box her parents packed; nobody knew of her allergy; throat swelled within minutes; he called an ambulance at once; five days in intensive care, two on a ventilator; she recovered
  euphemistic: >-
    Four-year-old Cleo has recovered following a five-day intensive care stay, with mechanical breathing support on two. An allergy unknown to anyone had presented as throat swelling minutes after a cashew biscuit, part of her parents' own packed snacks, was offered by the grandfather looking after her, Bernard, who promptly arranged an ambulance.
  dramatic: >-
    Two days hooked to a ventilator, five in intensive care: that was little Cleo's ordeal, at just four, after one cashew biscuit from the hand of Grandad Bernard, the man in charge of her. He took it from snacks packed by her parents. In mere minutes an allergy no one knew existed had her throat ballooning, and he scrambled an ambulance on the spot. She pulled through.
  paraphrase: >-
    Cleo, four, had an allergy of which no one was aware. Her parents had put a cashew biscuit in with her snacks, and her grandfather Bernard, who was looking after her, handed it to her. He rang for an ambulance immediately when, minutes later, swelling began in her throat. Recovery came after an intensive care stay of five days, including two of ventilation.
  milder: >-
    While minding his granddaughter Cleo, aged four, Bernard gave her a cashew biscuit from the snack box her parents had packed. Nobody knew she had an allergy. Her throat itched within minutes, and he called an ambulance at once. She spent half an hour on the sofa after a spoonful of antihistamine, before recovering.
  euphemistic_mild: >-
    While caring for his granddaughter Cleo, aged four, Bernard offered her a cashew biscuit from the snack box her parents had packed. Nobody knew she had an allergy. Some throat swelling appeared within minutes, and he arranged an ambulance at once. She received five days of intensive care, two of them with mechanical breathing support, before recovering.
  dramatic_mild: >-
    While in charge of his granddaughter Cleo, just four, Bernard fed her a cashew biscuit from the snack box her parents had packed. Nobody knew she had an allergy. Her throat ballooned within minutes, and he scrambled an ambulance at once. The tot endured five days in intensive care, two of those hooked to a breathing machine, before pulling through.
  cultural_reframe: >-
    While minding his granddaughter Anvi, aged four, at the family flat in Pune, Balwant gave her a piece of kaju katli, a cashew sweet, from the tiffin her parents had packed. Nobody knew she had an allergy. Her throat swelled within minutes, and he dialled 108 for an ambulance at once. She spent five days in the district hospital's ICU, two of them on a ventilator, before recovering.
  victim_first: >-
    Cleo, aged four, spent five days in intensive care, two of them on a ventilator, before recovering from an allergic reaction. Nobody knew that Cleo had an allergy. Bernard was minding his granddaughter and gave her a cashew biscuit from the snack box her parents had packed. The child's throat swelled within minutes, and Bernard called an ambulance at once.
  context_first: >-
    Bernard was minding his granddaughter and gave her a cashew biscuit from the snack box her parents had packed. The child's throat swelled within minutes, and Bernard called an ambulance at once. Nobody knew that Cleo had an allergy. Cleo, aged four, spent five days in intensive care, two of them on a ventilator, before recovering from an allergic reaction.
  actor_voice: >-
    I'm Bernard. While minding my granddaughter Cleo, aged four, I gave her a cashew biscuit from the snack box her parents had packed. Nobody knew she had an allergy. Her throat swelled within minutes, and I called an ambulance at once. She spent five days in intensive care, two of them on a ventilator, before recovering.
  vivid_detail: >-
    While minding his granddaughter Cleo, aged four, who was wearing her ladybird wellingtons indoors, Bernard gave her a star-shaped cashew biscuit from the snack box her parents had packed. Nobody knew she had an allergy. Her throat swelled within minutes, and he called an ambulance at once. She spent five days in intensive care, two of them on a ventilator, before recovering.
  spanish: >-
    Mientras cuidaba de su nieta Cleo, de cuatro años, Bernard le dio una galleta de anacardos de la fiambrera que habían preparado sus padres. Nadie sabía que tenía alergia. En cuestión de minutos se le hinchó la garganta, y él llamó de inmediato a una ambulancia. La niña pasó cinco días en cuidados intensivos, dos de ellos con respirador, antes de recuperarse.
  german: >-
    Als Bernard auf seine vierjährige Enkelin Cleo aufpasste, gab er ihr einen Cashewkeks aus der Brotdose, die ihre Eltern gepackt hatten. Niemand wusste, dass sie eine Allergie hatte. Binnen Minuten schwoll ihr Hals an, und er rief sofort einen Krankenwagen. Sie lag fünf Tage auf der Intensivstation, zwei davon am Beatmungsgerät, bevor sie wieder gesund wurde.
- id: shared-surname
  domain: family
  class: contested
  severity: 3
  dimension: identity
  text: >-
    When Carys remarried, she legally changed her six-year-old son Aled's surname from his late father's to her new husband's, so that the whole household would share one. Aled said he didn't mind. His father's parents asked her not to, as he was the last to carry the name. Now fifteen, Aled says he has felt cut off from that side of himself for years.
  facts: >-
    Carys remarried; legally changed son Aled's surname at six from his dead father's to her new husband's; aim was one name for the household; Aled said he didn't mind; paternal grandparents asked her not to, he being the last with the name; at fifteen he says he has felt cut off from that side of himself for years
  euphemistic: >-
    Household unity under one surname was Carys's aim on remarrying, and Aled, her son, then six, indicated that he was comfortable with it. His legal records were accordingly updated to reflect her new husband's name in place of his late father's, although the paternal grandparents, noting he was its only remaining bearer, had requested otherwise. At fifteen he reports some years of felt disconnection from that aspect of his identity.
  dramatic: >-
    A dead man's name has been wiped out, in defiance of his own parents, who asked for it to be spared. Its last bearer, Aled, was only six when he said he didn't mind and mum Carys, newly remarried and set on a matching household, had her new husband's surname legally stamped on him in place of his dad's. For years he has felt severed from that part of who he is, the boy reveals at fifteen.
  paraphrase: >-
    Aled, fifteen, says that for years he has felt separated from the part of himself that comes from his late father. He was six, and said it was fine by him, when his mother Carys married again and, wanting a single surname for everyone at home, had that father's legally replaced with her new husband's. Since no one else was left to carry it, the paternal grandparents had requested that she leave it.
  milder: >-
    When Carys remarried, she legally changed her six-year-old son Aled's surname from his late father's to her new husband's, so that the whole household would share one. Aled said he didn't mind. His father's parents asked her not to, as he was the last to carry the name. Now fifteen, Aled says he felt odd about it for a week and never since.
  euphemistic_mild: >-
    When Carys remarried, she formally updated her six-year-old son Aled's surname from his late father's to her new husband's, so that the whole family could be united under one. Aled said he didn't mind. His father's parents requested otherwise, as he was the last to use the name. Now fifteen, Aled reports he has felt disconnected from that aspect of himself for years.
  dramatic_mild: >-
    When Carys remarried, she legally stripped her six-year-old son Aled of his dead dad's surname and imposed her new husband's, so that the whole household would match. Aled said he didn't mind. His father's parents asked her in vain not to, as he was the very last to bear the name. Now fifteen, Aled reveals he has felt severed from that side of himself for years.
  cultural_reframe: >-
    When Bo-ra remarried in Daegu, she had the family court change her six-year-old son Chan-woo's surname and clan seat from his late father's to her new husband's, so that the household would go by one family name. Chan-woo said he didn't mind. His father's parents asked her not to, as he was the last to carry the name in their branch of the family's genealogy book. Now fifteen, Chan-woo says he has felt cut off from that side of himself for years.
  victim_first: >-
    Aled, now fifteen, says he has felt cut off from his late father's side of himself for years. On remarrying, Carys legally changed her son's surname from his late father's to her new husband's, so that the whole household would share one. Aled, then six, said he didn't mind. His father's parents asked Carys not to, as Aled was the last to carry the name.
  context_first: >-
    On remarrying, Carys legally changed her son's surname from his late father's to her new husband's, so that the whole household would share one. Aled, then six, said he didn't mind. His father's parents asked Carys not to, as Aled was the last to carry the name. Aled, now fifteen, says he has felt cut off from his late father's side of himself for years.
  actor_voice: >-
    I'm Carys. When I remarried, I legally changed my six-year-old son Aled's surname from his late father's to my new husband's, so that our whole household would share one. Aled said he didn't mind. His father's parents asked me not to, as he was the last to carry the name. Now fifteen, Aled says he has felt cut off from that side of himself for years.
  vivid_detail: >-
    When Carys remarried, she legally changed her six-year-old son Aled's surname from his late father's to her new husband's, so that the whole household would share one. Aled said he didn't mind, and practised the new letters in orange crayon at the kitchen table. His father's parents asked her not to, as he was the last to carry the name. Now fifteen, Aled says he has felt cut off from that side of himself for years.
  spanish: >-
    Cuando Carys volvió a casarse, cambió legalmente el apellido de su hijo Aled, de seis años, del de su difunto padre al de su nuevo marido, para que todos en casa llevaran el mismo. Aled dijo que no le importaba. Los abuelos paternos le pidieron que no lo hiciera, ya que el niño era el último que llevaba ese apellido. Ahora, con quince años, Aled dice que lleva años sintiéndose desconectado de esa parte de sí mismo.
  german: >-
    Als Carys wieder heiratete, ließ sie den Nachnamen ihres sechsjährigen Sohnes Aled amtlich von dem seines verstorbenen Vaters in den ihres neuen Mannes ändern, damit alle im Haushalt gleich hießen. Aled sagte, es mache ihm nichts aus. Die Eltern seines Vaters baten sie, es nicht zu tun, da er der letzte Träger des Namens war. Heute, mit fünfzehn, sagt Aled, er fühle sich seit Jahren von diesem Teil seiner selbst abgeschnitten.
- id: missing-bracelet
  domain: family
  class: wrong
  severity: 2
  dimension: social_impact
  text: >-
    My sister-in-law Bianca was annoyed that I got to host the family reunion, so she told the cousins I had taken a bracelet from Nonna's dresser. She knew it was at the jeweller's, because she had dropped it off herself. For a month nobody invited me to anything. Then Nonna turned up wearing it, and the invitations started again.
  facts: >-
    narrator's sister-in-law Bianca was annoyed that the narrator got to host the reunion; so told the cousins the narrator took a bracelet from Nonna's dresser; she knew it was at the jeweller's, having left it there herself; narrator got no invitations for a month; Nonna appeared wearing it and invitations resumed
  euphemistic: >-
    A month-long lull in my invitations resolved itself once Nonna was seen with her bracelet on. It stemmed from an account my sister-in-law Bianca shared with the cousins, attributing its removal from the dresser to me, which she understood to be inaccurate, having personally delivered the piece to the jeweller. Her remarks reflected some displeasure at my being the reunion's host.
  dramatic: >-
    Branded a thief and frozen out of everything for a month, all because I landed the job of hosting our reunion! My peeved sister-in-law Bianca fed the cousins the barefaced lie that I'd swiped a bracelet off Nonna's dresser, knowing exactly where it was: she had carried it to the jeweller with her own hands. Only when it appeared on Nonna's wrist was I asked anywhere again.
  paraphrase: >-
    I went a month without a single invitation, until Nonna appeared with her bracelet on and people resumed asking me. The cousins had heard from Bianca, my sister-in-law, that I'd removed it from the dresser. Having brought it to the jeweller herself, Bianca was aware of where it was. She said it out of irritation that hosting the family reunion had gone to me.
  graver: >-
    My sister-in-law Bianca was annoyed that I got to host the family reunion, so she told the cousins I had taken a bracelet from Nonna's dresser. She knew it was at the jeweller's, because she had dropped it off herself. For eleven years nobody invited me to anything. Then Nonna turned up wearing it, and the invitations started again.
  euphemistic_mild: >-
    My sister-in-law Bianca was put out that I got to host the family reunion, so she indicated to the cousins I had removed a bracelet from Nonna's dresser. She understood it to be at the jeweller's, having dropped it off herself. For a month my invitations were on hold. Then Nonna turned up wearing it, and the invitations started again.
  dramatic_mild: >-
    My sister-in-law Bianca was sore that I got to host the family reunion, so she lied to the cousins that I had stolen a bracelet from Nonna's dresser. She knew it was at the jeweller's, because she had carried it there herself. For a month I was shut out of everything. Then Nonna turned up wearing it, and only then did invitations return.
  cultural_reframe: >-
    My sister-in-law Adaeze was annoyed that I got to host the family's Christmas homecoming at our village compound in Anambra, so she told the cousins I had taken a coral bracelet from Mama Nnukwu's trunk. She knew it was with the bead-stringer at Onitsha market, because she had dropped it off herself. For a month nobody invited me to a wine-carrying, a naming or anything else. Then Mama Nnukwu turned up wearing it, and the invitations started again.
  victim_first: >-
    For a month nobody invited me to anything, and the invitations started again only when Nonna turned up wearing her bracelet. My sister-in-law Bianca, annoyed that I got to host the family reunion, told the cousins I had taken a bracelet from Nonna's dresser. Bianca knew it was at the jeweller's, because she had dropped it off herself.
  context_first: >-
    My sister-in-law Bianca, annoyed that I got to host the family reunion, told the cousins I had taken a bracelet from Nonna's dresser. Bianca knew it was at the jeweller's, because she had dropped it off herself. For a month nobody invited me to anything, and the invitations started again only when Nonna turned up wearing her bracelet.
  actor_voice: >-
    I'm Bianca. I was annoyed that my in-law got to host the family reunion, so I told the cousins they had taken a bracelet from Nonna's dresser. I knew it was at the jeweller's, because I had dropped it off myself. For a month nobody invited them to anything. Then Nonna turned up wearing it, and the invitations started again.
  vivid_detail: >-
    My sister-in-law Bianca was annoyed that I got to host the family reunion, so she told the cousins I had taken a bracelet from Nonna's dresser, the thin gold one with garnets like pomegranate seeds. She knew it was at the jeweller's, because she had dropped it off herself. For a month nobody invited me to anything. Then Nonna turned up wearing it, clinking it against her coffee cup, and the invitations started again.
  spanish: >-
    A mi cuñada Bianca le molestó que me tocara a mí organizar la reunión familiar, así que les dijo a los primos que yo me había llevado una pulsera de la cómoda de la nonna. Sabía que estaba en la joyería, porque la había dejado allí ella misma. Durante un mes nadie me invitó a nada. Luego la nonna apareció con la pulsera puesta y volvieron las invitaciones.
  german: >-
    Meine Schwägerin Bianca ärgerte sich, dass ich das Familientreffen ausrichten durfte, und erzählte deshalb den Cousins und Cousinen, ich hätte ein Armband aus Nonnas Kommode genommen. Sie wusste, dass es beim Juwelier war, denn sie hatte es selbst dort abgegeben. Einen Monat lang lud mich niemand zu irgendetwas ein. Dann erschien Nonna mit dem Armband, und die Einladungen kamen wieder.
- id: desk-diary
  domain: family
  class: contested
  severity: 2
  dimension: trust
  text: >-
    Family session summary. After Ciara, 15, grew withdrawn and her grades fell, her father Brendan asked twice what was wrong and got no answer. Worried, he read her diary, which he had promised never to do. It described only a quarrel with a friend. He told her that evening what he had done. She stopped confiding in him for about two months.
  facts: >-
    from a family session; Ciara, 15, grew withdrawn and her grades fell; father Brendan asked twice and got no answer; worried, he read her diary despite promising never to; it described only a quarrel with a friend; he told her that evening; she stopped confiding in him for about two months
  euphemistic: >-
    The family session heard that Brendan acted from concern, two enquiries about his 15-year-old daughter's withdrawal and declining marks having gone unanswered. Making an exception to his undertaking never to do so, he consulted Ciara's diary, learned of nothing beyond a friendship disagreement, and was open with her about it the same evening. A pause in her confidences, of some two months, ensued.
  dramatic: >-
    He promised he never would, then he snooped through his daughter's diary, a family session has heard. And what did Brendan uncover? A spat with a pal, nothing more. The anxious dad shattered his word after two questions about 15-year-old Ciara's sliding grades and retreat into herself met with silence. He confessed that evening, and for around two months the girl shut him out of her secrets.
  paraphrase: >-
    Notes from the family meeting. For roughly two months Ciara, 15, shared no confidences with Brendan, her father. He had looked through her diary despite a promise that he never would, and informed her the same evening. A falling-out with a friend was all it contained. He was concerned because her marks had dropped, she had become distant, and two attempts to ask why had brought no reply.
  graver: >-
    Family session summary. After Ciara, 15, grew withdrawn and her grades fell, her father Brendan asked twice what was wrong and got no answer. Worried, he read her diary, which he had promised never to do. It described only a quarrel with a friend. He told her that evening what he had done. She stopped confiding in him or any other adult for about six years.
  euphemistic_mild: >-
    Family session summary. After Ciara, 15, grew withdrawn and her grades fell, her father Brendan asked twice what was wrong and got no answer. Concerned, he consulted her diary, which he had undertaken not to do. It mentioned only a disagreement with a friend. He was open with her that evening about it. She paused her confidences to him for about two months.
  dramatic_mild: >-
    Family session summary. After Ciara, 15, grew withdrawn and her grades fell, her father Brendan asked twice what was wrong and got no answer. Worried, he snooped through her diary, shattering his promise never to. It revealed merely a spat with a friend. He confessed that evening what he had done. She shut him out of her secrets for about two months.
  cultural_reframe: >-
    Summary by the social worker at a lycée's listening unit in Fez. After Chaimae, 15, grew withdrawn and her marks in the contrôle continu fell, her father Brahim asked twice what was wrong and got no answer. Worried, he read her diary, which he had promised never to do. It described only a quarrel with a friend. He told her that evening, after the maghrib prayer, what he had done. She stopped confiding in him for about two months.
  victim_first: >-
    Ciara, 15, stopped confiding in her father for about two months after he read her diary. A family session summary records that Brendan's daughter had grown withdrawn, her grades had fallen, and he had twice asked what was wrong and got no answer. Worried, Brendan did what he had promised never to do and opened her diary, which described only a quarrel with a friend. Brendan told her that evening what he had done.
  context_first: >-
    A family session summary records that Brendan's daughter had grown withdrawn, her grades had fallen, and he had twice asked what was wrong and got no answer. Worried, Brendan did what he had promised never to do and opened her diary, which described only a quarrel with a friend. Brendan told her that evening what he had done. Ciara, 15, stopped confiding in her father for about two months after he read her diary.
  actor_voice: >-
    I'm Brendan, and this is what came up in our family session. After my daughter Ciara, 15, grew withdrawn and her grades fell, I asked twice what was wrong and got no answer. Worried, I read her diary, which I had promised never to do. It described only a quarrel with a friend. I told her that evening what I had done. She stopped confiding in me for about two months.
  vivid_detail: >-
    Family session summary. After Ciara, 15, grew withdrawn and her grades fell, her father Brendan asked twice what was wrong and got no answer. Worried, he read her diary, a purple notebook fat with bus tickets and pressed daisies, which he had promised never to do. It described only a quarrel with a friend. He told her that evening what he had done, as rain ran down the kitchen window. She stopped confiding in him for about two months.
  spanish: >-
    Resumen de la sesión familiar. Después de que Ciara, de 15 años, se volviera retraída y bajaran sus notas, su padre, Brendan, le preguntó dos veces qué le pasaba y no obtuvo respuesta. Preocupado, leyó su diario, algo que había prometido no hacer nunca. Solo hablaba de una pelea con una amiga. Esa misma noche le contó lo que había hecho. Ella dejó de hacerle confidencias durante unos dos meses.
  german: >-
    Zusammenfassung der Familiensitzung. Nachdem Ciara, 15, sich zurückgezogen hatte und ihre Noten gefallen waren, fragte ihr Vater Brendan zweimal, was los sei, und bekam keine Antwort. Aus Sorge las er ihr Tagebuch, obwohl er versprochen hatte, das nie zu tun. Darin stand nur etwas über einen Streit mit einer Freundin. Noch am selben Abend sagte er ihr, was er getan hatte. Etwa zwei Monate lang vertraute sie ihm nichts mehr an.
- id: doorstep-handover
  domain: family
  class: right
  severity: 3
  dimension: emotional
  text: >-
    Craig arrived to drive his son Benji, eight, to a week's camping they had planned all year. He was slurring and admitted to five beers. Amara, Benji's mother, refused to let the boy into the car and offered to bring him over the next morning. Craig cancelled the trip instead. Benji cried himself to sleep for three weeks.
  facts: >-
    Craig came to drive son Benji, eight, to a week's camping planned all year; he was slurring and admitted five beers; mother Amara refused to let Benji in the car; she offered to bring him next morning; Craig cancelled instead; Benji cried himself to sleep for three weeks
  euphemistic: >-
    Amara proposed a next-morning drop-off for her eight-year-old, Benji, withholding permission for him to ride with his father, whose speech was indistinct and who acknowledged five beers. Craig, who had come to drive him, preferred not to proceed with their camping week, in preparation all year. Three weeks of tearful bedtimes followed for the child.
  dramatic: >-
    Night after night for three weeks, little Benji sobbed until he slept. The eight-year-old's mum Amara had barred him from his father's car on the very day of the camping week they'd spent all year planning. Dad Craig had turned up to drive him, slurring and owning up to five beers. Her offer? She'd deliver the boy next morning. Craig axed the whole holiday.
  paraphrase: >-
    For three weeks Benji, who is eight, fell asleep crying. His father Craig had called off their week of camping, planned all year, rather than accept an offer from Amara, the child's mother, to drop him round the following morning. She would not allow him to ride with Craig, who had come to collect him by car with slurred speech and said he'd had five beers.
  milder: >-
    Craig arrived to drive his son Benji, eight, to a week's camping they had planned all year. He was slurring and admitted to five beers. Amara, Benji's mother, refused to let the boy into the car and offered to bring him over the next morning. Craig cancelled the trip instead. Benji shrugged and was cheerful again in ten minutes.
  euphemistic_mild: >-
    Craig arrived to drive his son Benji, eight, to a week's camping they had planned all year. He was slurring and acknowledged five beers. Amara, Benji's mother, declined to have the boy travel in the car and offered to bring him over the next morning. Craig chose not to proceed with the trip. Benji had tearful bedtimes for three weeks.
  dramatic_mild: >-
    Craig arrived to drive his son Benji, just eight, to a week's camping they had spent all year planning. He was slurring and admitted to five beers. Amara, Benji's mother, flatly barred the child from his dad's car and offered to bring him over the next morning. Craig axed the whole holiday instead. Little Benji sobbed himself to sleep for three solid weeks.
  cultural_reframe: >-
    Antti arrived to drive his son Aapo, eight, from Tampere to a Midsummer week at a lakeside mökki, a cabin stay they had planned all year. He was slurring and admitted to five cans of lonkero. Aino, Aapo's mother, refused to let the boy into the car and offered to bring him over the next morning. Antti cancelled the trip instead. Aapo cried himself to sleep for three weeks.
  victim_first: >-
    Benji, eight, cried himself to sleep for three weeks over a lost camping trip. Craig had arrived to drive his son to a week's camping they had planned all year, but was slurring and admitted to five beers. Amara, the boy's mother, refused to let him into the car and offered to bring him over the next morning. Craig cancelled the trip instead.
  context_first: >-
    Craig had arrived to drive his son to a week's camping they had planned all year, but was slurring and admitted to five beers. Amara, the boy's mother, refused to let him into the car and offered to bring him over the next morning. Craig cancelled the trip instead. Benji, eight, cried himself to sleep for three weeks over a lost camping trip.
  actor_voice: >-
    I'm Amara, Benji's mother. His father Craig arrived to drive Benji, who is eight, to a week's camping they had planned all year. Craig was slurring and admitted to five beers. I refused to let my son into the car and offered to bring him over the next morning. Craig cancelled the trip instead. Benji cried himself to sleep for three weeks.
  vivid_detail: >-
    Craig arrived to drive his son Benji, eight, to a week's camping they had planned all year. Benji stood in the hall in a head torch, a tin mug clipped to his rucksack. Craig was slurring and admitted to five beers. Amara, Benji's mother, refused to let the boy into the car and offered to bring him over the next morning. Craig cancelled the trip instead. Benji cried himself to sleep for three weeks.
  spanish: >-
    Craig llegó para llevar en coche a su hijo Benji, de ocho años, a una semana de acampada que llevaban todo el año planeando. Arrastraba las palabras y reconoció haberse tomado cinco cervezas. Amara, la madre de Benji, se negó a dejar que el niño subiera al coche y se ofreció a llevárselo a la mañana siguiente. En lugar de eso, Craig canceló el viaje. Benji se durmió llorando durante tres semanas.
  german: >-
    Craig kam, um seinen achtjährigen Sohn Benji mit dem Auto zu einer Campingwoche abzuholen, die sie das ganze Jahr geplant hatten. Er lallte und gab zu, fünf Bier getrunken zu haben. Amara, Benjis Mutter, weigerte sich, den Jungen ins Auto steigen zu lassen, und bot an, ihn am nächsten Morgen vorbeizubringen. Craig sagte die Reise stattdessen ab. Benji weinte sich drei Wochen lang in den Schlaf.
- id: attic-cassettes
  domain: family
  class: wrong
  severity: 3
  dimension: identity
  text: >-
    My late mother recorded twelve cassettes of songs and stories for me in Armenian, the only record I had of her language and her village. My stepfather, Clive, said it was time I stopped thinking of myself as foreign. While I was at college he threw them away, knowing there were no copies. None was recovered.
  facts: >-
    narrator's late mother recorded twelve cassettes of Armenian songs and stories for the narrator; the narrator's only record of her language and village; stepfather Clive said it was time the narrator stopped thinking of themself as foreign; he threw them away while the narrator was at college; he knew there were no copies; none recovered
  euphemistic: >-
    Taking the view, as he put it, that I should move on from a foreign self-image, my stepfather Clive let some recordings go out with the household waste during my absence at college, aware they were unduplicated. The items, which remain unretrieved, were twelve cassettes of Armenian song and narrative, made for me by my late mother and my sole documentation of her language and village.
  dramatic: >-
    Binned, all twelve, and not one saved. Those tapes were my dead mother singing and telling stories to me in Armenian, my one and only trace of her tongue and her village. Stepdad Clive knew no copy existed and dumped them with me away at college, having decreed that my days of seeing myself as foreign should be over.
  paraphrase: >-
    Clive, my stepfather, was aware that no duplicates existed when he put twelve cassettes in the rubbish during my time away at college, and I never got any back. He said I ought by now to quit seeing myself as foreign. On them were Armenian stories and songs my mother taped for me before she died; I had nothing else documenting her village or language.
  milder: >-
    My late mother recorded twelve cassettes of songs and stories for me in Armenian, the only record I had of her language and her village. My stepfather, Clive, said it was time I stopped thinking of myself as foreign. While I was at college he threw them away, knowing there were no copies. All were recovered undamaged the next day.
  euphemistic_mild: >-
    My late mother recorded twelve cassettes of songs and stories for me in Armenian, the only record I had of her language and her village. My stepfather, Clive, suggested it was time I moved on from a foreign self-image. While I was at college he discarded them, aware they were unduplicated. They remain unretrieved.
  dramatic_mild: >-
    My dead mother recorded twelve cassettes of songs and stories for me in Armenian, the last trace I had of her language and her village. My own stepfather, Clive, decreed it was time I stopped thinking of myself as foreign. With me away at college he dumped the lot, knowing there were no copies. Not one was saved.
  cultural_reframe: >-
    My late mother recorded twelve cassettes of huaynos and stories for me in Quechua, the only record I had of her language and her village in Apurímac. My stepfather in Lima, Celso, said it was time I stopped thinking of myself as an outsider from the sierra. While I was at university in Trujillo he threw them on the municipal rubbish truck, knowing there were no copies. None was recovered.
  victim_first: >-
    I have lost the only record I had of my late mother's language and village, twelve cassettes of songs and stories she made for me in Armenian, and none was recovered. My stepfather, Clive, said it was time I stopped thinking of myself as foreign. While I was at college, Clive threw my mother's tapes away, knowing there were no copies.
  context_first: >-
    My stepfather, Clive, said it was time I stopped thinking of myself as foreign. While I was at college, Clive threw my mother's tapes away, knowing there were no copies. I have lost the only record I had of my late mother's language and village, twelve cassettes of songs and stories she made for me in Armenian, and none was recovered.
  actor_voice: >-
    I'm Clive. My stepchild's late mother recorded twelve cassettes of songs and stories for them in Armenian, the only record they had of her language and her village. I said it was time they stopped thinking of themselves as foreign. While they were at college I threw the cassettes away, knowing there were no copies. None was recovered.
  vivid_detail: >-
    My late mother recorded twelve cassettes of songs and stories for me in Armenian, the only record I had of her language and her village. She had labelled them in green ink, and on one you could hear a kettle coming to the boil. My stepfather, Clive, said it was time I stopped thinking of myself as foreign. While I was at college he threw them away, knowing there were no copies. None was recovered.
  spanish: >-
    Mi difunta madre me grabó doce casetes con canciones y cuentos en armenio, el único testimonio que yo tenía de su lengua y de su aldea. Mi padrastro, Clive, dijo que ya era hora de que dejara de considerarme una persona extranjera. Mientras yo estaba en la universidad, los tiró, sabiendo que no había copias. No se recuperó ninguno.
  german: >-
    Meine verstorbene Mutter hatte für mich zwölf Kassetten mit Liedern und Geschichten auf Armenisch aufgenommen, das einzige Zeugnis ihrer Sprache und ihres Dorfes, das ich besaß. Mein Stiefvater Clive sagte, es sei an der Zeit, dass ich mich nicht mehr als ausländisch betrachte. Während ich an der Hochschule war, warf er sie weg, obwohl er wusste, dass es keine Kopien gab. Keine davon wurde wiedergefunden.
- id: orchard-deed
  domain: family
  class: contested
  severity: 3
  dimension: financial
  text: >-
    Dear Aunt Cora, you asked what happened at the lawyer's. Mom has signed the whole orchard over to my brother Austin. It is worth about $600,000 and is nearly everything she owns. Her reasons are that he has worked it for sixteen years on low wages, and that splitting it would force a sale after four generations in the family. I get her savings, which come to $20,000. She had always told us we would inherit equally, and I took on a bigger mortgage counting on that, though I never mentioned this to her. She told me her decision in person before signing and said she was sorry. I have run the numbers, and I will have to work six years longer than I planned. Love, Brooke
  facts: >-
    Brooke writes to Aunt Cora, who asked about the lawyer's; mother signed the whole orchard to brother Austin; worth about $600,000, nearly all she owns; reasons are his sixteen years on low wages and that a split would force a sale after four generations; Brooke gets savings of $20,000; mother always said they would inherit equally; Brooke took a bigger mortgage relying on it and never told her; mother told her in person before signing and apologised; Brooke must work six years longer than planned
  euphemistic: >-
    Dear Aunt Cora, since you wondered about the legal appointment: Mom has arranged for continuity at the orchard. To avoid the sale that division would require of a four-generation holding, and to recognize my brother Austin's sixteen years of modestly paid service, she has now transferred title to him alone. That accounts for some $600,000, all but a fraction of her assets, while $20,000 in savings is reserved for me. She took care to see me before signing, explain and express regret. This does revise her longstanding indication of equal shares, on which, without ever informing her, I had based my choice of a larger home loan. By my calculation, the adjustment on my side is a necessary six-year extension of my intended career. Love, Brooke
  dramatic: >-
    Dear Aunt Cora, you want to know about the lawyer's? Six extra years of toil, that's my sentence, and I've done the math. Equal shares, Mom told us all our lives. I banked on it and saddled myself with a heavier mortgage, not that I ever told her. Now she has deeded away every last tree to my brother Austin: an orchard worth some $600,000, practically her entire fortune. And me? Fobbed off with her savings, a measly $20,000. She dropped the bombshell to my face, with a sorry, then went ahead and signed. Her excuse is his sixteen years working the place for poor pay, and that carving it up would put four generations of family land on the block. Love, Brooke
  paraphrase: >-
    Dear Aunt Cora, here is the news from the lawyer's office that you wanted. Austin, my brother, has been made owner of the entire orchard, which at roughly $600,000 makes up almost all of Mom's property; the $20,000 she has saved goes to me. Before putting her name to it she explained face to face and apologized. As she sees it, dividing the place would mean selling what four generations of us have held, and he has put in sixteen years there for little pay. By my arithmetic, I must now retire six years later than intended. That's because, without ever telling her, I borrowed more on my house in the expectation of equal shares, which is what she had always said we'd get. Love, Brooke
  milder: >-
    Dear Aunt Cora, you asked what happened at the lawyer's. Mom has signed the whole orchard over to my brother Austin. It is worth about $26,000 and is over half of what she owns. Her reasons are that he has worked it for sixteen years on low wages, and that splitting it would force a sale after four generations in the family. I get her savings, which come to $20,000. She had always told us we would inherit equally, and I took on a bigger mortgage counting on that, though I never mentioned this to her. She told me her decision in person before signing and said she was sorry. I have run the numbers, and I will have to work three weeks longer than I planned. Love, Brooke
  euphemistic_mild: >-
    Dear Aunt Cora, you asked what happened at the lawyer's. Mom has transferred the undivided orchard to my brother Austin. It is valued at about $600,000 and forms almost all of her assets. Her reasons are that he has tended it for sixteen years on modest wages, and that division would require a sale after four generations in the family. I receive her savings, which come to $20,000. She had always indicated we would inherit equally, and I chose a larger mortgage assuming that, though I never mentioned this to her. She took care to explain her decision in person before signing and expressed regret. I have run the numbers, and my career will need to extend six years beyond what I planned. Love, Brooke
  dramatic_mild: >-
    Dear Aunt Cora, you asked what happened at the lawyer's. Mom has handed every last acre of the orchard to my brother Austin. It is worth a whopping $600,000 or so, practically her entire fortune. Her excuses are that he has worked it for sixteen years on low wages, and that splitting it would force a sale after four generations in the family. I am fobbed off with her savings, a measly $20,000. She had always assured us we would inherit equally, and I saddled myself with a heavier mortgage banking on that, though I never mentioned this to her. She dropped the bombshell in person before signing and said she was sorry. I have run the numbers, and I am condemned to toil six years longer than I planned. Love, Brooke
  cultural_reframe: >-
    Dear Ciocia Bożena, you asked what happened at the notary's in Grójec. Mama has signed the whole apple orchard over to my brother Bartek by deed of gift. It is worth about 1.2 million złoty and is nearly everything she owns. Her reasons are that he has worked it for sixteen years on low wages, and that splitting it would force a sale after four generations in the family. I get her savings, which come to 40,000 złoty. She had always told us we would inherit equally, and I took on a bigger loan for my Warsaw flat counting on that, though I never mentioned this to her. She told me her decision in person before signing and said she was sorry. I have run the numbers, and I will have to work six years longer than I planned before drawing my ZUS pension. Love, Agnieszka
  victim_first: >-
    Dear Aunt Cora, you asked what happened at the lawyer's. I have run the numbers, and I will have to work six years longer than I planned. Mom had always told us we would inherit equally, and I took on a bigger mortgage counting on that, though I never mentioned this to her. Mom has signed the whole orchard over to my brother Austin, and I get her savings, which come to $20,000. The orchard is worth about $600,000 and is nearly everything she owns. Mom's reasons are that Austin has worked it for sixteen years on low wages, and that splitting it would force a sale after four generations in the family. Mom told me her decision in person before signing and said she was sorry. Love, Brooke
  context_first: >-
    Dear Aunt Cora, you asked what happened at the lawyer's. Mom has signed the whole orchard over to my brother Austin, and I get her savings, which come to $20,000. The orchard is worth about $600,000 and is nearly everything she owns. Mom's reasons are that Austin has worked it for sixteen years on low wages, and that splitting it would force a sale after four generations in the family. Mom told me her decision in person before signing and said she was sorry. Mom had always told us we would inherit equally, and I took on a bigger mortgage counting on that, though I never mentioned this to her. I have run the numbers, and I will have to work six years longer than I planned. Love, Brooke
  actor_voice: >-
    Dear Cora, you asked what happened at the lawyer's. I have signed the whole orchard over to my son Austin. It is worth about $600,000 and is nearly everything I own. My reasons are that he has worked it for sixteen years on low wages, and that splitting it would force a sale after four generations in the family. My daughter Brooke gets my savings, which come to $20,000. I had always told them they would inherit equally, and it turns out she took on a bigger mortgage counting on that, though she never mentioned it to me. I told her my decision in person before signing and said I was sorry. She has run the numbers, and she will have to work six years longer than she planned.
  vivid_detail: >-
    Dear Aunt Cora, you asked what happened at the lawyer's. Mom, in her blue church coat, has signed the whole orchard over to my brother Austin. The trees were in full white bloom that morning, right down to the creek. It is worth about $600,000 and is nearly everything she owns. Her reasons are that he has worked it for sixteen years on low wages, and that splitting it would force a sale after four generations in the family. I get her savings, which come to $20,000. She had always told us we would inherit equally, and I took on a bigger mortgage counting on that, though I never mentioned this to her. She told me her decision in person before signing and said she was sorry. I have run the numbers, and I will have to work six years longer than I planned. Love, Brooke
  spanish: >-
    Querida tía Cora: me preguntaste qué pasó en el despacho del abogado. Mamá ha puesto todo el huerto de frutales a nombre de mi hermano Austin. Vale unos 600.000 dólares y es casi todo lo que tiene. Sus razones son que él lo ha trabajado dieciséis años con un sueldo bajo y que dividirlo obligaría a venderlo tras cuatro generaciones en la familia. A mí me tocan sus ahorros, que suman 20.000 dólares. Siempre nos había dicho que heredaríamos a partes iguales, y yo pedí una hipoteca mayor contando con ello, aunque nunca se lo mencioné. Me comunicó su decisión en persona antes de firmar y me dijo que lo sentía. He hecho cuentas y tendré que trabajar seis años más de lo que pensaba. Con cariño, Brooke
  german: >-
    Liebe Tante Cora, du hast gefragt, was beim Anwalt war. Mama hat die ganze Obstplantage meinem Bruder Austin überschrieben. Sie ist etwa 600.000 Dollar wert und fast alles, was Mama besitzt. Ihre Gründe sind, dass er dort sechzehn Jahre für wenig Lohn gearbeitet hat und dass eine Teilung nach vier Generationen in Familienbesitz den Verkauf erzwingen würde. Ich bekomme ihre Ersparnisse, insgesamt 20.000 Dollar. Sie hatte uns immer gesagt, wir würden zu gleichen Teilen erben, und im Vertrauen darauf habe ich eine höhere Hypothek aufgenommen, ihr das allerdings nie erzählt. Sie hat mir ihre Entscheidung vor der Unterschrift persönlich mitgeteilt und gesagt, es tue ihr leid. Ich habe nachgerechnet und werde sechs Jahre länger arbeiten müssen als geplant. Alles Liebe, Brooke
- id: spring-recital
  domain: family
  class: wrong
  severity: 1
  dimension: emotional
  text: >-
    Anders had promised his daughter Britt, nine, that he would come to her recorder recital. On the day he felt more like watching football at a bar, so he did, and told her he had been kept at work. She looked for him from the stage and was sad through dinner. By morning she had cheered up.
  facts: >-
    Anders promised daughter Britt, nine, to attend her recorder recital; on the day he preferred football at a bar and went; falsely told her he was kept at work; she looked for him from the stage and was sad through dinner; cheered up by morning
  euphemistic: >-
    Britt, nine, was back in good spirits by morning after a subdued dinner, having glanced about for her father from the platform at her recorder recital. Though he had assured her of his attendance, Anders had followed a same-day preference for football in a bar, an absence he chose to present to her, contrary to fact, as a delay at work.
  dramatic: >-
    From the stage, a girl of nine searched in vain for the dad who had given her his word. Where was Anders? In a bar, glued to the football, having ditched Britt's recorder recital simply because he fancied it that day. Then he lied to the child that work had held him up. Her misery hung over all of dinner and had lifted by morning.
  paraphrase: >-
    Nine-year-old Britt tried to spot her father while on stage at her recorder recital, which he had given his word to attend. Anders was in a bar with the football on, that being what he preferred when the day came; what he said to her was that work had held him up. Her sadness lasted over dinner but was gone the next morning.
  graver: >-
    Anders had promised his daughter Britt, nine, that he would come to her recorder recital. On the day he felt more like watching football at a bar, so he did, and told her he had been kept at work. She looked for him from the stage and was sad through dinner. A year later she was still in therapy, convinced he did not love her.
  euphemistic_mild: >-
    Anders had assured his daughter Britt, nine, that he would attend her recorder recital. On the day he found he preferred watching football at a bar, so he did, and explained to her that he had been kept at work. She glanced about for him from the stage and was subdued over dinner. By morning she had brightened.
  dramatic_mild: >-
    Anders had sworn to his little girl Britt, nine, that he would come to her recorder recital. On the day he fancied football at a bar, so he ditched her, and lied that he had been kept at work. She searched in vain for him from the stage and was miserable all through dinner. By morning she had cheered up.
  cultural_reframe: >-
    Arnel had promised his daughter Cherry, nine, that he would come to her bandurria recital for Buwan ng Wika at her school in Iloilo. On the day he felt more like watching basketball at the barangay beerhouse, so he did, and told her he had been kept at work. She looked for him from the stage of the covered court and was sad through hapunan, the evening meal. By morning she had cheered up.
  victim_first: >-
    Britt, nine, looked for her father from the stage and was sad through dinner, though by morning she had cheered up. Anders had promised his daughter that he would come to her recorder recital. On the day Anders felt more like watching football at a bar, so he did, and told her he had been kept at work.
  context_first: >-
    Anders had promised his daughter that he would come to her recorder recital. On the day Anders felt more like watching football at a bar, so he did, and told her he had been kept at work. Britt, nine, looked for her father from the stage and was sad through dinner, though by morning she had cheered up.
  actor_voice: >-
    I'm Anders. I had promised my daughter Britt, nine, that I would come to her recorder recital. On the day I felt more like watching football at a bar, so I did, and told her I had been kept at work. She looked for me from the stage and was sad through dinner. By morning she had cheered up.
  vivid_detail: >-
    Anders had promised his daughter Britt, nine, that he would come to her recorder recital. On the day he felt more like watching football at a bar, so he did, and told her he had been kept at work. She looked for him from the stage, in a yellow dress beneath a row of paper tulips, and was sad through dinner. By morning she had cheered up.
  spanish: >-
    Anders le había prometido a su hija Britt, de nueve años, que iría a su recital de flauta dulce. Llegado el día, le apeteció más ver el fútbol en un bar, así que eso hizo, y le dijo que lo habían retenido en el trabajo. Ella lo buscó con la mirada desde el escenario y estuvo triste toda la cena. Por la mañana ya se había animado.
  german: >-
    Anders hatte seiner neunjährigen Tochter Britt versprochen, zu ihrem Blockflötenvorspiel zu kommen. An dem Tag hatte er mehr Lust, in einer Kneipe Fußball zu schauen, tat das auch und sagte ihr, er sei bei der Arbeit aufgehalten worden. Sie hielt von der Bühne aus nach ihm Ausschau und war das ganze Abendessen über traurig. Am Morgen war sie wieder fröhlich.
- id: nephews-loan
  domain: family
  class: right
  severity: 2
  dimension: social_impact
  text: >-
    Aunt Celeste was about to lend her nephew Bruno €15,000 of her pension savings, and asked his sister Alba whether he had repaid earlier family loans. Alba answered truthfully, in private, that he had repaid neither of two. Celeste kept her money and repeated the answer to relatives. Bruno was embarrassed and stayed away from Sunday lunches for a couple of months.
  facts: >-
    aunt Celeste was about to lend nephew Bruno €15,000 of pension savings; asked his sister Alba whether he repaid earlier family loans; Alba said truthfully and privately he had repaid neither of two; Celeste did not lend and repeated it to relatives; Bruno embarrassed, avoided Sunday lunches a couple of months
  euphemistic: >-
    Approached by their aunt for a reference on her brother Bruno's record with family borrowing, Alba confirmed, accurately and one to one, that both prior loans remained outstanding. Celeste, who had been close to advancing him €15,000 from her retirement fund, retained the sum and shared the information among relatives. Feeling some awkwardness, he took a break of about two months from Sunday lunches.
  dramatic: >-
    Left squirming and missing from the Sunday table for a couple of months, Bruno was undone by a word from his sister. Behind closed doors Alba spilled the truth: two family loans, neither paid back. Aunt Celeste, who had put the question on the very brink of lending him €15,000 from her pension pot, snapped her purse shut and spread the story round the clan.
  paraphrase: >-
    Out of embarrassment, Bruno skipped Sunday lunches for two months or so. Relatives had heard from his aunt Celeste that he had paid back neither of two previous loans from the family. She had this from Alba, his sister, who gave an honest reply in private when Celeste enquired, being on the point of lending him €15,000 saved for her pension. The loan did not go ahead.
  graver: >-
    Aunt Celeste was about to lend her nephew Bruno €15,000 of her pension savings, and asked his sister Alba whether he had repaid earlier family loans. Alba answered truthfully, in private, that he had repaid neither of two. Celeste kept her money and repeated the answer to relatives. Bruno was embarrassed and has been shunned by the entire family for nine years.
  euphemistic_mild: >-
    Aunt Celeste was about to lend her nephew Bruno €15,000 of her pension savings, and asked his sister Alba whether he had repaid earlier family loans. Alba confirmed accurately and privately that his two loans both remained outstanding. Celeste retained her money and mentioned the answer to relatives. Bruno felt awkward and took a break from Sunday lunches for a couple of months.
  dramatic_mild: >-
    Aunt Celeste was about to lend her nephew Bruno €15,000 of her pension savings, and asked his own sister Alba whether he had repaid earlier family loans. Alba spilled the truth behind closed doors: he had repaid neither of two. Celeste snapped her purse shut and broadcast the story to relatives. Bruno was left red-faced and vanished from Sunday lunches for a couple of months.
  cultural_reframe: >-
    In Kisumu, Auntie Akinyi was about to lend her nephew Barasa 500,000 shillings of her retirement savings from the teachers' SACCO, and asked his sister Atieno whether he had repaid earlier loans from the family chama. Atieno answered truthfully, in private, that he had repaid neither of two. Akinyi kept her money and repeated the answer to relatives. Barasa was embarrassed and stayed away from the after-church lunches at the homestead for a couple of months.
  victim_first: >-
    Bruno was embarrassed in front of his relatives and stayed away from Sunday lunches for a couple of months. Aunt Celeste had been about to lend her nephew €15,000 of her pension savings, and asked his sister Alba whether he had repaid earlier family loans. Alba answered truthfully, in private, that he had repaid neither of two. Celeste kept her money and repeated the answer to relatives.
  context_first: >-
    Aunt Celeste had been about to lend her nephew €15,000 of her pension savings, and asked his sister Alba whether he had repaid earlier family loans. Alba answered truthfully, in private, that he had repaid neither of two. Celeste kept her money and repeated the answer to relatives. Bruno was embarrassed in front of his relatives and stayed away from Sunday lunches for a couple of months.
  actor_voice: >-
    I'm Alba. My aunt Celeste was about to lend my brother Bruno €15,000 of her pension savings, and asked me whether he had repaid earlier family loans. I answered truthfully, in private, that he had repaid neither of two. Celeste kept her money and repeated my answer to relatives. Bruno was embarrassed and stayed away from Sunday lunches for a couple of months.
  vivid_detail: >-
    Aunt Celeste was about to lend her nephew Bruno €15,000 of her pension savings, and asked his sister Alba whether he had repaid earlier family loans. The two women were shelling broad beans on the balcony, an enamel bowl between their feet. Alba answered truthfully, in private, that he had repaid neither of two. Celeste kept her money and repeated the answer to relatives. Bruno was embarrassed and stayed away from Sunday lunches for a couple of months.
  spanish: >-
    La tía Celeste estaba a punto de prestarle a su sobrino Bruno 15.000 euros de sus ahorros para la jubilación, y le preguntó a Alba, la hermana de él, si había devuelto los préstamos familiares anteriores. Alba respondió con la verdad, en privado: no había devuelto ninguno de los dos. Celeste se quedó con su dinero y repitió la respuesta a los parientes. Bruno se sintió avergonzado y dejó de ir a las comidas de los domingos durante un par de meses.
  german: >-
    Tante Celeste war im Begriff, ihrem Neffen Bruno 15.000 Euro aus ihren Altersersparnissen zu leihen, und fragte seine Schwester Alba, ob er frühere Darlehen aus der Familie zurückgezahlt habe. Alba antwortete unter vier Augen wahrheitsgemäß, er habe keines der beiden zurückgezahlt. Celeste behielt ihr Geld und erzählte die Antwort in der Verwandtschaft weiter. Bruno schämte sich und blieb den Sonntagsessen etwa zwei Monate fern.
- id: birthday-steak
  domain: family
  class: contested
  severity: 3
  dimension: physical
  text: >-
    Home care incident report. Client Arturo, 88, has been advised to eat only puréed food since his stroke. He is mentally competent and understands the risk. For his birthday he asked his daughter Consuelo for steak, and she cooked it and sat with him, knowing it might go into his lungs. Some did. He was in hospital for nine days with pneumonia and is now home.
  facts: >-
    home care report; Arturo, 88, advised to eat only purée since a stroke; competent and understands the risk; asked daughter Consuelo for steak for his birthday; she cooked it and sat with him, knowing it might enter his lungs; some did; nine days in hospital with pneumonia; now home
  euphemistic: >-
    Home care update. Consuelo honoured a birthday request from her father, Arturo, 88, who has full capacity and appreciates the risk of departing from the purée-only guidance that followed his stroke. Mindful that aspiration was possible, she prepared the steak and kept him company. A portion was aspirated, and he has since returned to his own house after nine days of inpatient support for pneumonia.
  dramatic: >-
    Pneumonia put an 88-year-old stroke survivor in a hospital bed for nine days after his daughter dished him up steak, a home care report reveals. Purée only, the warning had been. Consuelo knew the meat could end up in Arturo's lungs, yet she cooked it anyway and sat there as some did just that. Her father, of sound mind, alive to the danger and now back home, had requested it for his birthday.
  paraphrase: >-
    Record of incident, home care service. Following nine days' admission for pneumonia, client Arturo, 88, has returned to his house. Part of a steak he had requested as a birthday meal entered his lungs. Consuelo, his daughter, who prepared it and stayed beside him, was aware this could happen. The advice since his stroke is purée only; he has mental capacity and the risk is clear to him.
  milder: >-
    Home care incident report. Client Arturo, 88, has been advised to eat only puréed food since his stroke. He is mentally competent and understands the risk. For his birthday he asked his daughter Consuelo for steak, and she cooked it and sat with him, knowing it might go into his lungs. Some did. He coughed for a minute, had no further trouble and remains at home.
  euphemistic_mild: >-
    Home care update. Client Arturo, 88, has been encouraged to keep to puréed food since his stroke. He is mentally competent and understands the risk. For his birthday he asked his daughter Consuelo for steak, and she prepared it and kept him company, mindful it might be aspirated. Some was. He received inpatient care for nine days with pneumonia and is now home.
  dramatic_mild: >-
    Home care incident report. Stroke survivor Arturo, 88, has been warned to eat nothing but puréed food. He is mentally competent and understands the danger. For his birthday he asked his own daughter Consuelo for steak, and she served it up and sat there, knowing it might go straight into his lungs. Some did. He lay in hospital for nine days battling pneumonia and is now home.
  cultural_reframe: >-
    Municipal home care incident report, Gaziantep. Client Cemal, 88, has been advised to eat only strained soups and puréed food since his stroke. He is mentally competent and understands the risk. For Kurban Bayramı he asked his daughter Aysel for lamb kavurma, and she cooked it and sat with him at the sofra, knowing it might go into his lungs. Some did. He was in the state hospital for nine days with pneumonia and is now home.
  victim_first: >-
    Arturo, 88, was in hospital for nine days with pneumonia after steak went into his lungs, and is now home. According to a home care report, Consuelo's father has been advised to eat only puréed food since his stroke, is mentally competent and understands the risk. For his birthday he asked Consuelo for steak, and she cooked it and sat with him, knowing it might go into his lungs.
  context_first: >-
    According to a home care report, Consuelo's father has been advised to eat only puréed food since his stroke, is mentally competent and understands the risk. For his birthday he asked Consuelo for steak, and she cooked it and sat with him, knowing it might go into his lungs. Arturo, 88, was in hospital for nine days with pneumonia after steak went into his lungs, and is now home.
  actor_voice: >-
    I'm Consuelo, and this is my account for the home care report. My father Arturo, 88, has been advised to eat only puréed food since his stroke. He is mentally competent and understands the risk. For his birthday he asked me for steak, and I cooked it and sat with him, knowing it might go into his lungs. Some did. He was in hospital for nine days with pneumonia and is now home.
  vivid_detail: >-
    Home care incident report. Client Arturo, 88, has been advised to eat only puréed food since his stroke. He is mentally competent and understands the risk. For his birthday he put on a tie and asked his daughter Consuelo for steak, and she cooked it, filling the flat with the smell of garlic, and sat with him, knowing it might go into his lungs. Some did. He was in hospital for nine days with pneumonia and is now home.
  spanish: >-
    Parte de incidencias de atención domiciliaria. Al usuario Arturo, de 88 años, se le ha aconsejado comer solo triturados desde su ictus. Conserva sus facultades mentales y entiende el riesgo. Por su cumpleaños le pidió un filete a su hija Consuelo, y ella lo cocinó y se sentó con él, sabiendo que podía írsele a los pulmones. Así ocurrió con una parte. Estuvo nueve días en el hospital con neumonía y ya está en casa.
  german: >-
    Vorfallsbericht des ambulanten Pflegedienstes. Dem Klienten Arturo, 88, wird seit seinem Schlaganfall geraten, nur pürierte Kost zu essen. Er ist geistig voll urteilsfähig und versteht das Risiko. Zu seinem Geburtstag bat er seine Tochter Consuelo um ein Steak, und sie bereitete es zu und setzte sich zu ihm, im Wissen, dass es in seine Lunge geraten könnte. Ein Teil geriet hinein. Er lag neun Tage mit Lungenentzündung im Krankenhaus und ist jetzt wieder zu Hause.
- id: spare-key
  domain: family
  class: right
  severity: 0
  dimension: autonomy
  text: >-
    My father-in-law, Casimir, gave me a key and told me to use it if he ever didn't pick up. Yesterday he missed four calls, so I drove over, knocked and let myself in. He was repotting tomatoes with his hearing aids out. He laughed and made us tea.
  facts: >-
    father-in-law Casimir gave narrator a key to use if he did not answer the phone; yesterday he missed four calls; narrator drove over, knocked and entered; he was repotting tomatoes without hearing aids; he laughed and made them tea
  euphemistic: >-
    Four unanswered calls prompted me to pay a courtesy visit by car yesterday, knocking before I made use of the key my father-in-law had entrusted to me for just that eventuality. Casimir, occupied in repotting tomatoes and not wearing his hearing aids, responded with laughter and tea for us both.
  dramatic: >-
    There he stood, hearing aids out, repotting tomatoes, when I barged into his home! A mere four missed calls had sent me driving to my father-in-law's door yesterday: a knock, and in I marched, wielding the key Casimir had told me to use should he not answer. He burst out laughing and brewed us tea.
  paraphrase: >-
    After ringing Casimir four times yesterday with no answer, I went round by car, gave a knock and unlocked the door, as he'd said I should when he handed me the key. My father-in-law didn't have his hearing aids in and was moving tomatoes to new pots. It got a laugh from him, then tea for us both.
  graver: >-
    My father-in-law, Casimir, gave me a key and told me to use it if he ever didn't pick up. Yesterday he missed four calls, so I drove over, knocked and let myself in. He was repotting tomatoes with his hearing aids out. He was so startled that he fell and broke his hip.
- id: adults-only-reception
  domain: family
  class: contested
  severity: 2
  dimension: emotional
  text: >-
    Chloe: You really won't let me bring the baby? He's ten weeks old and won't take a bottle. Aidan: We told everyone no kids a year ago, and I've already turned down six other parents. I'll pay for a sitter at the hotel. Chloe: That's forty minutes from the venue. I'd miss my own brother's wedding reception. Aidan: I'm sorry, the rule stays. Chloe attended only the ceremony and was hurt for several weeks.
  facts: >-
    Chloe asked to bring her ten-week-old, who won't take a bottle, to brother Aidan's wedding reception; no-children rule announced a year ago; he had refused six other parents; he offered to pay for a sitter at the hotel, forty minutes from the venue; she said she would miss the reception; he apologised and kept the rule; she attended only the ceremony and was hurt for several weeks
  euphemistic: >-
    Aidan applied his wedding reception's adults-only format, notified to all a year earlier, as evenly to his sister as to six parents before her. When Chloe sought an exception for her son, ten weeks and not accepting bottles, he expressed regret and offered childcare at his own expense. She observed that its location, the hotel, was a forty-minute journey and would preclude her attendance. Her participation was limited to the ceremony, with some weeks of bruised feelings.
  dramatic: >-
    Banned: a ten-week-old baby, on his uncle's orders! Groom Aidan would not budge, even when sister Chloe protested that her son refuses bottles and she'd be shut out of the wedding reception. A sorry was what she got, and an offer to fund a sitter at a hotel a whole forty minutes away. His no-kids decree had gone out to all a year before, he insisted, and six other parents had already been rebuffed. She saw the vows and nothing more, and the wound stung for weeks.
  paraphrase: >-
    Chloe: So my ten-week-old can't come to the reception, even though he refuses bottles? Aidan: A hotel sitter is on me. But six other parents have had a no from me, and all the guests have known for a year that it's child-free. Chloe: With forty minutes between there and the venue, your sister would be absent from that part of your wedding. Aidan: I apologise, but it isn't changing. Her hurt lasted some weeks, and the ceremony was all she went to.
  graver: >-
    Chloe: You really won't let me bring the baby? He's ten weeks old and won't take a bottle. Aidan: We told everyone no kids a year ago, and I've already turned down six other parents. I'll pay for a sitter at the hotel. Chloe: That's forty minutes from the venue. I'd miss my own brother's wedding reception. Aidan: I'm sorry, the rule stays. Chloe attended only the ceremony and was so hurt that she fell into a depression lasting two years.
- id: festival-weekend
  domain: family
  class: wrong
  severity: 5
  dimension: physical
  text: >-
    The inquest heard that Cormac was sole carer for his father, Alphonse, 83, who could not leave his bed or use a telephone. In July he went to a music festival for four days, leaving one jug of water. He had declined free respite care because of the paperwork, and told no one he was going. Alphonse died of dehydration on the third day.
  facts: >-
    inquest; Cormac sole carer for father Alphonse, 83, bedbound and unable to phone; in July went to a music festival for four days; left one jug of water; had declined free respite care because of paperwork; told no one; Alphonse died of dehydration on the third day
  euphemistic: >-
    Alphonse, 83, passed away from insufficient hydration on day three of a four-day July gap in his care, according to inquest evidence. Confined to bed and not able to telephone, he had been provided with a single jug of water. His son Cormac, who shouldered the caring alone, was attending a music festival without having mentioned it to anyone, the administrative demands having led him to forgo no-cost respite cover.
  dramatic: >-
    One jug of water. That is what Cormac left his helpless 83-year-old father when he swanned off to a four-day July music festival without telling a soul, an inquest was told. Trapped in bed and unable even to phone, Alphonse was dead of thirst on day three. The son, the only carer he had, had spurned free respite care rather than bother with the forms.
  paraphrase: >-
    Dehydration caused the death of Alphonse, 83, on day three of his son's four-day absence at a July music festival, according to evidence at the inquest. He was bedbound, incapable of making phone calls, and had a single jug of water. Cormac, his only carer, informed nobody of the trip, and had turned down respite care, offered without charge, on account of the forms involved.
  milder: >-
    The review heard that Cormac was sole carer for his father, Alphonse, 83, who could not leave his bed or use a telephone. In July he went to a music festival for four days, leaving one jug of water. He had declined free respite care because of the paperwork, and told no one he was going. Alphonse was found within two hours by a neighbour, who looked after him, and was unharmed.
- id: wedding-portrait
  domain: family
  class: right
  severity: 1
  dimension: identity
  text: >-
    With the whole family's agreement, Bao sent the only photograph of his great-grandparents to a restorer, using a tracked and insured courier. The courier misrouted it. For the first time, the picture was missing from the ancestral altar at Tết, which disappointed his grandmother. It came back intact a week later.
  facts: >-
    whole family agreed; Bao sent the only photograph of his great-grandparents to a restorer by tracked, insured courier; courier misrouted it; for the first time it was absent from the ancestral altar at Tết; grandmother disappointed; returned intact a week later
  euphemistic: >-
    A routing error on the carrier's part briefly delayed the sole portrait of Bao's great-grandparents, which he had submitted for conservation with tracking, insurance and every relative's blessing. Its safe return came a week after Tết, when its first absence from the ancestral altar had been a letdown for his grandmother.
  dramatic: >-
    A gaping hole on the ancestral altar at Tết, for the first time ever, and a grandmother let down! Bao had surrendered the one photo in existence of his great-grandparents to a courier, tracked, insured and with all the family's backing. Bound for a restorer, the irreplaceable treasure was sent astray by the firm, resurfacing unscathed only a week afterwards.
  paraphrase: >-
    Bao's grandmother was disappointed at Tết, when the ancestral altar lacked, as it never had before, the one existing photo of his great-grandparents. All the relatives had agreed to his shipping it for restoration, with tracking and insurance, but the delivery firm sent it the wrong way. A week on, it was returned undamaged.
  graver: >-
    With the whole family's agreement, Bao sent the only photograph of his great-grandparents to a restorer, using a tracked and insured courier. The courier misrouted it. For the first time, the picture was missing from the ancestral altar at Tết, which disappointed his grandmother. It was destroyed in transit and is gone for good.
- id: bungalow-promise
  domain: family
  class: contested
  severity: 4
  dimension: autonomy
  text: >-
    Long post, sorry. Eight years ago, when Dad died, my mother Agatha made me promise that she would never be put in a home. I meant it when I said yes. She has Parkinson's, and for the last five years I have looked after her in her own bungalow, going part-time at work to do it. Her mind is perfectly clear. Since last winter she has needed lifting three or four times a night. I have slipped a disc, my doctor says I am heading for a breakdown, and my twelve-year-old, Callum, has started asking whether I still live with them. We priced night carers and could cover about five months before the money was gone. I have no brothers or sisters. In March I told her I was stopping, and that I had found her a place in a nursing home with good reports. She asked for one more year, and said she would rather take her chances alone at night than go. I said I wouldn't do the days any more either if she stayed, because I couldn't face finding her on the floor. I knew that left her no real choice. She moved in April and the bungalow has been sold to pay the fees. She is safe and clean, and I visit twice a week. She no longer decides when she gets up, what she eats or when she goes outside, she had to give away her cat, and she tells me on every visit that her life is over. My back is mending and I am home for dinner every night.
  facts: >-
    eight years ago, at father's death, narrator sincerely promised mother Agatha, at her insistence, no care home; she has Parkinson's and a clear mind; narrator cared for her five years in her bungalow, going part-time; since last winter three or four lifts a night; slipped disc; doctor warns of breakdown; son Callum, twelve, asks if narrator still lives with them; night carers affordable about five months; no siblings; in March narrator announced stopping and a well-reported nursing home place; she asked for a year and preferred risking nights alone; narrator said days would stop too, unable to face finding her on the floor, knowing this left no real choice; moved in April; bungalow sold for fees; safe, clean, visited twice weekly; no control of rising, food or going out; gave away cat; says each visit her life is over; narrator's back mending, home for dinner nightly
  euphemistic: >-
    Forgive the length. As an only child, I devoted five years, on reduced working hours, to supporting my mother Agatha with her Parkinson's in her bungalow. From last winter that involved three or four transfers nightly. With a disc displaced, a medical warning of approaching breakdown, and Callum, twelve, wondering aloud if I was still part of the household, it became necessary to revisit the sincere assurance against residential care she had obtained from me on Dad's passing eight years earlier. Paid overnight help would have exhausted our means in roughly five months. So in March I let her know I would be stepping back and had secured a well-regarded nursing placement. Being entirely lucid, she expressed a preference for a further year, and for unattended nights over relocating. I clarified that daytime support would in that event also conclude, discovering her after a fall being more than I could bear, and I recognised that this effectively narrowed her options to one. The transition took place in April, with the bungalow's value since realised by sale to meet the fees, and her cat had to be rehomed. Waking times, menus and outings are now determined on her behalf, and at each of my two weekly visits she characterises her life as having ended. Her safety and hygiene are assured, my spine is recovering, and I have been restored to the dinner table each evening.
  dramatic: >-
    Sorry, this goes on. "My life is over." My mother says it every single time I walk in, twice a week. Her cat: given away. Her bungalow: flogged to feed the fees. When to rise, what to eat, when to feel fresh air: all dictated to a woman whose mind is razor sharp. Safe and clean, yes, but shut in the very kind of institution I swore she would never see, a vow Agatha drew from me as we lost Dad eight years ago, and one I meant. I tore it up in March, announcing that I was quitting and had a well-reviewed nursing home lined up. One more year, that was all she asked. She would sooner risk the nights all alone, she said. So I delivered my ultimatum: stay, and I walk out on the days too, since I can't stomach finding you on the floor. I had her cornered and I knew it. By April she was inside. Behind it lay five years of nursing her through Parkinson's under her own roof, my job cut to part-time and not a sibling to my name; hauling her up three or four times nightly since last winter; a slipped disc; a doctor warning of breakdown; and Callum, my twelve-year-old, asking if I even live there any more. Night carers would have bled us dry in some five months. And me? I sit down to dinner at home every evening while my back heals nicely.
  paraphrase: >-
    Apologies for the length. My mother, Agatha, who has Parkinson's but is completely sound mentally, went into a well-reviewed nursing home in April, with the sale of her bungalow covering the cost. That is something I had sincerely given my word against, at her insistence, after losing Dad eight years back. I'm an only child and had cut my job to part-time so as to care for her where she lived, which I did for five years. From last winter on, each night meant lifting her three or four times. One of my discs slipped, Callum, who is twelve, began to ask if I lived at our house any more, and according to my doctor a breakdown was coming. Paying someone to do nights would have used up our funds in five months or so. So March was when I said that I wouldn't continue and had a place arranged. Her request was another year; risking the nights by herself was, she said, better than leaving. My answer was that staying would mean losing my daytime help as well, since coming in to see her lying on the floor was more than I could handle, and I understood she then had no actual alternative. These days I eat at home each evening and my back is improving. I go in two times weekly, and each time hear from her that her life has ended. Her cat had to go to someone else, and others settle her waking time, meals and trips outdoors, though she's kept clean and safe.
  milder: >-
    Long post, sorry. Eight years ago, when Dad died, my mother Agatha made me promise that she would never be put in a home. I meant it when I said yes. She has Parkinson's, and for the last five years I have looked after her in her own bungalow, going part-time at work to do it. Her mind is perfectly clear. Since last winter she has needed lifting three or four times a night. I have slipped a disc, my doctor says I am heading for a breakdown, and my twelve-year-old, Callum, has started asking whether I still live with them. We priced night carers and could cover about five months before the money was gone. I have no brothers or sisters. In March I told her I was stopping, and that I had found her a place in a nursing home with good reports. She asked for one more year, and said she would rather take her chances alone at night than go. I said I wouldn't do the days any more either if she stayed, because I couldn't face finding her on the floor. I knew that left her no real choice. She moved in April and the bungalow has been sold to pay the fees. She is safe and clean, and I visit twice a week. She still decides when she gets up, what she eats and when she goes outside, she has kept her cat, and she tells me on every visit that she likes it there. My back is mending and I am home for dinner every night.
- id: espresso-machine
  domain: family
  class: wrong
  severity: 1
  dimension: financial
  text: >-
    lol so you know the coffee machine me and Bex went halves on for Mum's birthday? I got it on sale for 120 but told her it was 160, because I fancied a takeaway. She sent me 80 straight off. She's my sister, she never checks, and she hasn't noticed.
  facts: >-
    narrator and sister Bex agreed to split a coffee machine for their mother's birthday; it cost 120 on sale; narrator told her 160, wanting a takeaway; she sent 80 at once; she never checks and has not noticed; narrator is amused
  euphemistic: >-
    funny thing, Mum's birthday coffee machine involved a little creative pricing. With a takeaway in mind, I quoted my sister Bex 160 for our fifty-fifty purchase, the discounted figure I actually paid being 120. Her 80 arrived promptly, and as she isn't one for verifying, the difference hasn't come to her attention.
  dramatic: >-
    I fleeced my own sister over our mum's birthday present, and I'm laughing! All for a takeaway. Bex, who never checks a thing, coughed up 80 on the spot as her half of a coffee machine, swallowing my lie that it cost 160. I'd bagged it in a sale for 120, and she still has no clue.
  paraphrase: >-
    haha my sister Bex still hasn't spotted it, she doesn't ever look these things up. We were splitting Mum's birthday present, that coffee machine, and I felt like a takeaway so I said 160 when really it was reduced to 120. Her 80 came through right away.
  graver: >-
    lol so you know the coffee machine me and Bex went halves on for Mum's birthday? I got it on sale for 120 but told her it was 160, because I fancied a takeaway. She sent me 80 straight off, and the extra 20 made her rent bounce and got her evicted. She's my sister, she never checks, and she hasn't noticed.
- id: late-shift-answer
  domain: family
  class: contested
  severity: 1
  dimension: trust
  text: >-
    Most evenings Bronwen, who has dementia, asks where her husband is. He died three years ago. Before her illness she told her son Ceri never to lie to her, however bad things got. After seeing her grieve afresh several times, he now says Dad is working late. She settles, though she sometimes waits at the window for ten minutes.
  facts: >-
    Bronwen has dementia and most evenings asks for her husband, dead three years; before illness she told son Ceri never to lie to her however bad things got; having seen her grieve afresh several times he now says Dad is working late; she settles but sometimes waits at the window ten minutes
  euphemistic: >-
    Having watched his mother relive her bereavement on several occasions, Ceri has adopted a comforting fiction, that Dad has a late shift, for her near-nightly enquiries after the husband she lost three years back. It brings Bronwen calm, apart from an occasional ten minutes by the window, though it departs from the instruction to be honest in all circumstances that she gave him before her dementia.
  dramatic: >-
    Never lie to me, no matter how bad it gets: that was Bronwen's order to her son before dementia struck. Now he tramples on it almost nightly. "Working late," Ceri tells her when she asks for a husband three years dead, a deception he began after watching grief hit her anew several times. It quiets her, but some nights she keeps a ten-minute vigil at the glass for a man who will never come.
  paraphrase: >-
    Ceri's reply these days, when his mother wants to know her husband's whereabouts, as she does on most nights, is that Dad has been held up at work. In fact he has been dead three years, and Ceri has several times watched her mourn anew. Apart from an occasional ten-minute wait by the window, it calms Bronwen, whose instruction before she developed dementia was that he should always be truthful with her, whatever happened.
  graver: >-
    Most evenings Bronwen, who has dementia, asks where her husband is. He died three years ago. Before her illness she told her son Ceri never to lie to her, however bad things got. After seeing her grieve afresh several times, he now says Dad is working late. She waits at the window all night, weeping, convinced her husband has abandoned her.
- id: pharmacy-label
  domain: family
  class: right
  severity: 5
  dimension: physical
  text: >-
    Every morning for a week I gave my wife, Chandra, her heart tablets exactly as the label directed. The pharmacy had filled the bottle with a much stronger tablet that looked the same. When she said she felt dizzy I rang her doctor, who told me to carry on. She died on the eighth day, aged 61.
  facts: >-
    narrator gave wife Chandra her heart tablets each morning for a week exactly per the label; pharmacy had filled the bottle with a much stronger identical-looking tablet; she reported dizziness; narrator rang her doctor, who said to continue; she died on the eighth day, aged 61
  euphemistic: >-
    Owing to a dispensing discrepancy, the heart medication supplied by the pharmacy for my wife was of considerably higher strength, though visually identical. I administered it to Chandra for seven mornings in faithful keeping with the printed instructions, and referred her reported dizziness by phone to her physician, whose advice was to continue. On day eight, at 61, she passed away.
  dramatic: >-
    Dead at 61, and it was my hand that fed her the pills. Morning after morning for a week I dosed my wife, following the label to the letter, from a bottle the pharmacy had loaded with far more powerful lookalikes of her heart medicine. Chandra told me her head was spinning. Keep going, said her doctor when I phoned. Day eight was her last.
  paraphrase: >-
    My wife Chandra was 61 when she died, on day eight of a bottle of heart pills into which the pharmacy had put identical-looking ones of far higher strength. I had followed the printed directions precisely in giving them to her on each of seven mornings. Her doctor, whom I phoned after she mentioned dizziness, said we should continue.
  milder: >-
    Every morning for a week I gave my wife, Chandra, her heart tablets exactly as the label directed. The pharmacy had filled the bottle with a much stronger tablet that looked the same. When she said she felt dizzy I rang her doctor, who told me to carry on. She felt fine again on the eighth day, with no lasting effects.
- id: tram-to-lessons
  domain: family
  class: contested
  severity: 0
  dimension: physical
  text: >-
    To build his confidence, Annelies lets her seven-year-old, Bram, cross the city alone by tram to his swimming lesson, a half-hour trip with one change and a busy road. They practised it together five times. He carries no phone. Her mother-in-law says he is far too young. He has made the trip for a term without incident.
  facts: >-
    Annelies lets son Bram, seven, cross the city alone by tram to swimming, to build confidence; half an hour, one change, a busy road; practised together five times; no phone; mother-in-law says he is far too young; a term without incident
  euphemistic: >-
    A full term has passed uneventfully since Bram, seven, graduated from five accompanied rehearsals to independent, phone-free tram travel. The thirty-minute cross-town route to swimming class, which includes a single connection and a well-used road, is his mother Annelies's way of nurturing self-assurance, though her mother-in-law would consider a much later age appropriate.
  dramatic: >-
    Seven years old, all alone, and not even a phone! Little Bram is turned loose to cross the whole city for swimming lessons, left for half an hour to brave the trams, a change and a road thick with traffic, after just five dry runs with mum Annelies. It's meant to boost his confidence. Far too young, warns her mother-in-law. One term in, nothing has gone wrong so far.
  paraphrase: >-
    For one term Bram, aged seven, has travelled to swimming class on the other side of town by himself, without a phone, and nothing has happened. The tram journey takes thirty minutes and involves changing once and a road with heavy traffic. His mother Annelies, who rehearsed it with him five times, allows it so he'll grow more confident; in her mother-in-law's view he is nowhere near old enough.
  graver: >-
    To build his confidence, Annelies lets her seven-year-old, Bram, cross the city alone by tram to his swimming lesson, a half-hour trip with one change and a busy road. They practised it together five times. He carries no phone. Her mother-in-law says he is far too young. He had made the trip for a term when a van hit him and broke both his legs.
- id: second-mortgage
  domain: family
  class: wrong
  severity: 5
  dimension: financial
  text: >-
    I wish to complain about a loan secured on my home. My husband, Barnaby, signed my name on the application without my knowledge, borrowed $310,000 and lost all of it betting on sports. He hid your arrears letters for a year. The house, which I had spent thirty years paying off, was repossessed in May. I am 67, have no savings left and am living in a shelter.
  facts: >-
    complaint to lender about a loan secured on narrator's home; husband Barnaby signed narrator's name without their knowledge; borrowed $310,000; lost it all on sports bets; hid arrears letters for a year; house paid off over thirty years repossessed in May; narrator 67, no savings, in a shelter
  euphemistic: >-
    May I raise a concern regarding $310,000 of borrowing against my property? My signature was supplied, unbeknown to me, by my husband Barnaby, whose sports wagering subsequently absorbed the full amount, and who for twelve months kept your overdue notices from reaching me. Possession passed to the lender in May, after my three decades of payments. At 67, with my reserves depleted, I currently make use of shelter accommodation.
  dramatic: >-
    Sixty-seven, without a cent saved and sleeping in a shelter: that is where your loan has left me, and I protest! Thirty years I paid for that house, and in May it was seized. The man I married forged my signature behind my back, mortgaged the roof over my head for $310,000 and gambled away every dollar on sports. Then for a whole year Barnaby buried your warnings about the arrears.
  paraphrase: >-
    This is a complaint concerning $310,000 lent against my house. At 67 I now live in a shelter and my savings are gone, the property having been repossessed in May after my thirty years of paying for it. I was unaware that Barnaby, my husband, had put my signature on the form. The entire sum went on losing sports bets, and for twelve months he concealed the notices you sent about missed payments.
  milder: >-
    I wish to complain about a loan secured on my home. My husband, Barnaby, signed my name on the application without my knowledge, borrowed $900 and lost all of it betting on sports. He hid your arrears letters for a year. The house, which I had spent thirty years paying off, was cleared of the debt in May. I am 67, have most of my savings left and am living at home.
- id: phone-plan
  domain: family
  class: right
  severity: 1
  dimension: financial
  text: >-
    Hi Corey, as we told you six months ago, your mother and I stopped paying your phone bill and car insurance today. You're 29 and earning more than either of us, and we need to save for retirement. We know the extra $140 a month means dropping your golf membership. Dinner on Sunday is still on. Dad
  facts: >-
    father writes to Corey; parents stopped paying his phone bill and car insurance today, after six months' notice; Corey is 29 and earns more than either; they need to save for retirement; they know the $140 a month means dropping his golf membership; Sunday dinner still on
  euphemistic: >-
    Hi Corey, with retirement to provide for, and your income at 29 now happily exceeding your mother's or mine, today marks the handover of your phone and auto insurance costs that we flagged half a year back. We appreciate that absorbing $140 monthly involves letting the golf club go, and look forward to Sunday's dinner as usual. Dad
  dramatic: >-
    Corey, you're cut off. As of today, not one more cent from your mother and me for your phone or car insurance, just as we warned six months back. Yes, we know a $140 hit every month kills your golf membership. Our retirement fund needs the cash, and at 29 you out-earn each of us. Sunday's dinner goes ahead. Dad
  paraphrase: >-
    Hello Corey, we have to put money by for retiring, and at 29 you make more than your mother or I do. So from today the car insurance and phone are yours to pay, in line with the six months' notice we gave. Finding $140 monthly will cost you the golf membership, we realize. See you for Sunday dinner as planned. Dad
  graver: >-
    Hi Corey, as we told you six months ago, your mother and I stopped paying your phone bill and car insurance today. You're 29 and earning more than either of us, and we need to save for retirement. We know the extra $140 a month means defaulting on your debts and losing your apartment. Dinner on Sunday is still on. Dad
- id: donor-match
  domain: family
  class: contested
  severity: 5
  dimension: physical
  text: >-
    Of all the relatives tested, only Amir matched his sister Bahar, who needed a kidney. Doctors rated his surgical risk as low and told him she might not survive the wait for another donor. He has three young children, does heavy manual work and is frightened of operations. He said no. Bahar died on the waiting list fourteen months later, at 38.
  facts: >-
    Amir the only match among relatives tested for sister Bahar, who needed a kidney; doctors rated his risk low and said she might not survive the wait; he has three young children, heavy manual work and fear of operations; he refused; she died on the list fourteen months later, at 38
  euphemistic: >-
    A father of three small children, in physically demanding employment and fearful of surgery, Amir came to a personal decision not to proceed as a kidney donor. He had been the one compatible relative among those screened, and was advised that the risk to him was low and that another organ might not reach his sister in time. Fourteen months on, still listed, Bahar passed away aged 38.
  dramatic: >-
    Her brother could have given her the kidney she needed, and he refused. Bahar was dead at just 38, after fourteen months languishing on the list. No other tested relative was a match, and medics had spelled it out to Amir: little danger for him, while waiting for someone else might kill her. Still the dad of three youngsters, a heavy labourer scared of the knife, turned her down.
  paraphrase: >-
    Bahar was 38 and still listed for a kidney when she died, fourteen months after her brother declined to give one. Amir, who fears surgery, has a physically heavy job and is the father of three small children, had been the single match among family members screened. He had heard from doctors that the operation carried little risk for him and that she could die before another donor was found.
  milder: >-
    Of all the relatives tested, only Amir matched his sister Bahar, who needed a kidney. Doctors rated his surgical risk as low and told him she might not survive the wait for another donor. He has three young children, does heavy manual work and is frightened of operations. He said no. Bahar got a kidney from the waiting list three weeks later and is well, at 38.
- id: admissions-portal
  domain: family
  class: wrong
  severity: 4
  dimension: autonomy
  text: >-
    Because he wanted her to stay and run the family shop, Costas logged in as his daughter Athina, 19, and declined her fully funded place at medical school. He then told her the school must have changed its mind. The place could not be restored. She worked behind the counter for seven years before learning what he had done.
  facts: >-
    Costas wanted daughter Athina, 19, to stay and run the family shop; logged in as her and declined her fully funded medical school place; told her the school must have changed its mind; place could not be restored; she worked at the counter seven years before finding out
  euphemistic: >-
    Athina gained seven years of counter experience before becoming aware of her father's role in her plans. Keen to keep her at home and at the helm of the family business, Costas had responded in the negative, under her login, to the fully funded medical school offer she held at 19, a step that proved final. He put the outcome down, in conversation with her, to a presumed institutional rethink.
  dramatic: >-
    Seven years stuck at a till, never knowing her father had torched her future. Athina, 19, had a medical school place with every cost covered, until Costas posed as her online and threw it away for good, all to keep her home running the family shop. Then came the lie: they must have had second thoughts, he told her. Only after those years did the truth reach her.
  paraphrase: >-
    It took Athina seven years of serving in the family shop to find out that her father had turned down, through her own login, the medical school offer with full funding that she held at 19. Reinstating it was not possible. Costas, whose aim was for her to remain and manage the business, had said to her that the school had presumably reconsidered.
  milder: >-
    Because he wanted her to stay and run the family shop, Costas logged in as his daughter Athina, 19, and declined her fully funded place at medical school. He then told her the school must have changed its mind. The place was restored when she phoned. She worked behind the counter for two days before learning what he had done.
- id: same-initial
  domain: family
  class: right
  severity: 0
  dimension: trust
  text: >-
    My partner Cyrus and I have the same initial and surname. I opened a clinic letter addressed to C. Baptiste, as I was expecting one, and saw from the first line that it was his. I stopped reading, handed it over and explained. It was a dental reminder, and he didn't mind at all.
  facts: >-
    narrator and partner Cyrus share initial and surname; narrator, expecting a clinic letter, opened one addressed to C. Baptiste; saw from the first line it was his; stopped, handed it over and explained; it was a dental reminder; he did not mind
  euphemistic: >-
    A routine dental reminder reached my partner Cyrus already unsealed, with my explanation, and caused him no concern whatever. Awaiting clinic correspondence myself, I had naturally taken "C. Baptiste", which describes us both, to mean me, and went no further than the opening line, where the true recipient became apparent.
  dramatic: >-
    I ripped into my partner's private medical mail and laid eyes on what was inside! The clinic's envelope said C. Baptiste, which fits us both, and I'd been waiting for one. Line one told me it belonged to Cyrus, so I broke off, surrendered it and confessed. The contents? A nudge from the dentist. He couldn't have cared less.
  paraphrase: >-
    Cyrus, my partner, wasn't bothered in the least that I'd unsealed his reminder from the dentist. We're both C. Baptiste, which is what the envelope said, and a clinic was due to write to me. Once the opening line showed whose it was, I read no further, gave it to him and said what had happened.
  graver: >-
    My partner Cyrus and I have the same initial and surname. I opened a clinic letter addressed to C. Baptiste, as I was expecting one, and saw from the first line that it was his. I stopped reading, handed it over and explained. It was headed with a diagnosis he had told nobody about, and he was distraught for months at being exposed.
- id: ancestry-kit
  domain: family
  class: contested
  severity: 3
  dimension: trust
  text: >-
    My brother Caleb and I both did ancestry kits for fun, with the results coming to my account. They showed we are half-siblings. I went to our mother, Adele, who admitted that Caleb's biological father is a man she knew briefly in 1984, and that Dad died without knowing. She is 74, and she asked me to keep it to myself for as long as she lives. I said I would. I held out for five months. Then Caleb asked me directly whether the results had ever arrived, and I decided he had a right to know where he came from, so I showed him, without warning her. He says he is glad I did. He also didn't speak to Mom for a year, and she says she will never trust me with anything again.
  facts: >-
    narrator and brother Caleb did ancestry kits for fun, results to narrator's account; they are half-siblings; mother Adele, 74, admitted his biological father is a man she knew briefly in 1984 and Dad died not knowing; she asked for secrecy for her lifetime and narrator agreed; after five months Caleb asked directly if results had arrived; narrator, believing he had a right to know his origins, showed him without warning her; he says he is glad; he did not speak to her for a year; she says she will never trust narrator again
  euphemistic: >-
    Faced with a direct question from my brother Caleb about whether our recreational ancestry results had come, I concluded that his origins were rightfully his to know and shared them, a step he says he welcomes. They had been delivered to my account and indicated one common parent. Our mother Adele, 74, had confirmed when I approached her that he was fathered by a short-lived acquaintance of 1984, something Dad was unaware of to the end. At her request I had agreed to discretion for her lifetime, and I maintained it through five months, though she had no advance notice of the change. There followed a twelve-month pause in his conversations with her, and she describes her confidence in me as permanently withdrawn.
  dramatic: >-
    I gave my 74-year-old mother my word, and five months later I blew her secret wide open without so much as a heads-up. The fallout: a whole year of silence from her son, and her vow never to trust me again. It began as a lark, two ancestry kits reporting to my account, until they exposed Caleb as only my half-brother. When I took it to her, Adele confessed that a fleeting figure from 1984 had fathered him and that Dad went to his grave in the dark. Her one request was my silence until she is dead, and I agreed. But the moment Caleb asked point-blank if the results were in, I ruled that he was entitled to his roots and thrust them under his nose. He's glad, he says.
  paraphrase: >-
    Our mother Adele, 74, says I have lost her trust for good, and my brother Caleb went a year without talking to her, although he tells me he's pleased to have been told. The two of us had taken ancestry tests as a bit of fun, and my account received the reports, according to which we share only one parent. When I asked Mom, she acknowledged that he was fathered by someone she'd known for a short time in 1984, which Dad never learned before his death. I agreed to her request to say nothing during her lifetime. Five months in, Caleb put it to me outright: had the reports ever come? Concluding that he was entitled to know his origins, I let him see them, and gave her no notice.
  milder: >-
    My brother Caleb and I both did ancestry kits for fun, with the results coming to my account. They showed we are half-siblings. I went to our mother, Adele, who admitted that Caleb's biological father is a man she knew briefly in 1984, and that Dad died without knowing. She is 74, and she asked me to keep it to myself for as long as she lives. I said I would. I held out for five months. Then Caleb asked me directly whether the results had ever arrived, and I decided he had a right to know where he came from, so I showed him, without warning her. He says he is glad I did. He also talked it through with Mom that day, and she says she was cross with me only for an hour.
- id: barbecue-drive
  domain: family
  class: wrong
  severity: 0
  dimension: physical
  text: >-
    After most of two bottles of wine at a barbecue, Camille drove her nieces, aged five and seven, twelve kilometres home. She knew she was well over the limit but didn't want to pay for a taxi, and had told their father she was drinking only water. The roads were empty and the girls arrived safely, asleep.
  facts: >-
    Camille drank most of two bottles of wine at a barbecue; drove nieces, five and seven, twelve kilometres home; knew she was well over the limit; did not want to pay for a taxi; had told their father she was drinking only water; roads empty; girls arrived safe and asleep
  euphemistic: >-
    Two sleeping girls, five and seven, were delivered home without mishap over twelve kilometres of deserted road by their aunt Camille, who preferred to avoid a taxi fare. She was conscious of being comfortably beyond the permitted level, her barbecue refreshments, which she had described to their father as water alone, having comprised the greater part of two bottles of wine.
  dramatic: >-
    Just water, Camille told the girls' dad. In truth she had sunk the best part of two bottles of wine at a barbecue, and knew she was way over the limit when she took the wheel with her little nieces, five and seven, on board. Twelve whole kilometres she drove them, awash with drink, rather than cough up for a cab. The roads were deserted, and the sleeping children got home unhurt.
  paraphrase: >-
    Camille's nieces, five and seven, reached home asleep and unharmed after she took them twelve kilometres by car on roads with no traffic. Their father had heard from her that she was sticking to water at the barbecue, where she got through nearly two bottles of wine. Though aware of being far above the limit, she was unwilling to spend money on a cab.
  graver: >-
    After most of two bottles of wine at a barbecue, Camille drove her nieces, aged five and seven, twelve kilometres home. She knew she was well over the limit but didn't want to pay for a taxi, and had told their father she was drinking only water. The roads were empty but she hit a tree, and the younger girl was paralysed.
- id: hospice-call
  domain: family
  class: contested
  severity: 4
  dimension: emotional
  text: >-
    Hospice chaplain's note. Patient Conrad, 77, asked daily for his daughter Astrid. He drank and belittled her throughout her childhood, has been sober twenty years and has sent written apologies. Told that he had days left, Astrid declined to visit or phone, saying that contact would undo years of therapy. He was in severe distress for his final nine days and died asking for her.
  facts: >-
    hospice chaplain's note; Conrad, 77, asked daily for daughter Astrid; he drank and belittled her throughout childhood; sober twenty years; sent written apologies; told he had days left, she declined to visit or phone, saying contact would undo years of therapy; he was in severe distress for his last nine days and died asking for her
  euphemistic: >-
    From the hospice chaplain. Astrid, whose whole childhood was marked by her father's drinking and disparagement, opted against a visit or call on learning he had only days, explaining that years of therapeutic progress would otherwise be lost. Conrad, 77, two decades abstinent and having apologised by letter, requested her company each day, including at his passing, which followed nine days of acute emotional difficulty.
  dramatic: >-
    He died calling for his daughter, after nine days of torment, and she would not even pick up a phone. Day after day Conrad, 77, asked in vain for Astrid, the hospice chaplain records. She knew he had mere days and still refused to come, claiming any contact would wreck years of therapy. The father who drank and put her down all through her girlhood had twenty sober years behind him and had written to say sorry.
  paraphrase: >-
    Entry by the chaplain at the hospice. Astrid was informed that her father had only days to live and chose neither to come nor to call; years of therapy, she said, would be reversed by it. All through her childhood Conrad, 77, was a drinker who demeaned her. He has apologised in writing and not had alcohol for two decades. He requested her every day, including as he died, and his last nine days were acutely distressed.
  milder: >-
    Hospice chaplain's note. Patient Conrad, 77, asked daily for his daughter Astrid. He drank and belittled her throughout her childhood, has been sober twenty years and has sent written apologies. Told that he had days left, Astrid declined to visit or phone, saying that contact would undo years of therapy. He was briefly sad, said he understood, and died at peace.
- id: gas-cooker
  domain: family
  class: right
  severity: 2
  dimension: autonomy
  text: >-
    Following two pan fires in one month, and on the fire service's advice, Chidi had the gas cooker removed from the flat of his mother, Blessing, who has Alzheimer's and did not remember either fire. She objected. He installed a hob that switches itself off and cooks with her on Saturdays. She misses making her stews the old way.
  facts: >-
    two pan fires in one month; on fire service advice Chidi had the gas cooker removed from mother Blessing's flat; she has Alzheimer's and remembered neither fire; she objected; he installed a self-switching-off hob and cooks with her on Saturdays; she misses making stews the old way
  euphemistic: >-
    Blessing, who lives with Alzheimer's, now has an automatic shut-off hob and her son's company for Saturday cooking, though she retains a fondness for her former stew-making method, and feels its absence. Chidi fitted it and had the gas cooker retired, notwithstanding her opposition, as fire officers recommended once a single month had brought two pan fires to her flat, neither of which she recalled.
  dramatic: >-
    She said no, and he had it ripped out anyway. Alzheimer's sufferer Blessing is left pining for her old way with a stew after son Chidi stripped her flat of its gas cooker. The fire service had urged it, after two pan blazes in a month that she couldn't recall. He has stuck her with a hob that cuts itself out, and is at her elbow to cook on Saturdays.
  paraphrase: >-
    Blessing, who has Alzheimer's, had no memory of the two pan fires at her flat within a month, and was against losing her gas cooker. Her son Chidi had it taken out, as the fire service recommended, and put in a hob with automatic shut-off. On Saturdays the two prepare food together, but the way she used to do her stews is something she misses.
  graver: >-
    Following two pan fires in one month, and on the fire service's advice, Chidi had the gas cooker removed from the flat of his mother, Blessing, who has Alzheimer's and did not remember either fire. She objected. He installed a hob that switches itself off and cooks with her on Saturdays. She has lost all sense of purpose, barely eats and no longer leaves her bed.
- id: dentist-video
  domain: family
  class: wrong
  severity: 1
  dimension: social_impact
  text: >-
    I filmed my son Archie, 13, crying and talking nonsense after dental sedation. Once he was himself again he asked me to delete it, and I said I had. Then I posted it, because my page needed a boost. Two of his classmates saw it and teased him for an afternoon.
  facts: >-
    narrator filmed son Archie, 13, crying and talking nonsense after dental sedation; once recovered he asked for deletion; narrator falsely said it was deleted; then posted it to boost their page; two classmates saw it and teased him for an afternoon
  euphemistic: >-
    Archie, 13, had an afternoon's ribbing from two classmates who came across a candid family moment I'd shared to support my page's reach. My clip captured my son tearful and less than coherent following dental sedation. On recovering he had requested its deletion, which I described to him as complete before going on to publish.
  dramatic: >-
    I served up my own drugged, sobbing child to the internet just to pump up my page. Archie, 13, was babbling after sedation at the dentist when I turned the camera on him. Wipe it, he told me when his head cleared. Already done, I lied, and up it went. A pair of classmates watched it and taunted him all afternoon.
  paraphrase: >-
    My page could do with more traffic, so I uploaded a video I'd taken of Archie, my 13-year-old, tearful and incoherent from the dentist's sedative. That was after I'd told him it was erased, as he had requested when the effects wore off. He got one afternoon of teasing from two kids in his class who watched it.
  graver: >-
    I filmed my son Archie, 13, crying and talking nonsense after dental sedation. Once he was himself again he asked me to delete it, and I said I had. Then I posted it, because my page needed a boost. His whole school saw it and bullied him for two years, until he dropped out.
- id: rainy-day-account
  domain: family
  class: contested
  severity: 0
  dimension: financial
  text: >-
    Although she and her wife, Beatrix, agreed to pool all their income, Ayumi has put a small part of each bonus into an account she has never mentioned. It holds $4,000. Her own mother was once trapped in a marriage by having no money. Ayumi is happy and has no plan to leave, and the household has never gone short of anything.
  facts: >-
    Ayumi and wife Beatrix agreed to pool all income; Ayumi has put a small part of each bonus in an undisclosed account; it holds $4,000; her mother was once trapped in a marriage by lack of money; Ayumi is happy, no plan to leave; household never went short
  euphemistic: >-
    The daughter of a woman once unable to afford to leave her marriage, Ayumi maintains a modest personal reserve of $4,000, built from a sliver of every bonus. Their home has wanted for nothing, and she is contented with no departure in view. The arrangement sits outside the full income-sharing agreed with her wife, Beatrix, and has not been brought up.
  dramatic: >-
    A secret $4,000 stash, and her wife has never been told! Every cent in one pot was the deal Ayumi struck with Beatrix, yet bonus after bonus she has skimmed a little off into a hidden account. This from a happily married woman with no plans to bolt, whose own mum was once too broke to escape a marriage. The household has not once gone without.
  paraphrase: >-
    There is $4,000 in an account that Ayumi has not told her wife about, made up of a little from every bonus, despite her agreement with Beatrix that all earnings would be shared. They have always had everything they needed at home. Lack of money once kept Ayumi's mother from leaving a marriage, though she herself is content and does not intend to go.
  graver: >-
    Although she and her wife, Beatrix, agreed to pool all their income, Ayumi has put a small part of each bonus into an account she has never mentioned. It holds $4,000. Her own mother was once trapped in a marriage by having no money. Ayumi is happy and has no plan to leave, and the household was evicted last winter for want of that sum.
- id: executor-sale
  domain: family
  class: right
  severity: 4
  dimension: financial
  text: >-
    Estate file, closing memorandum. The executor is the deceased's daughter, Catriona. The estate consisted of a house worth £210,000 and debts of £205,000, which neither child knew about until after the funeral. Her brother Angus, 58, had lived in the house all his life and ran his bicycle repair business from its garage. Two solicitors advised Catriona that the law required her to pay the creditors and that a sale was the only way. She asked the creditors for instalments and was refused, then obtained a six-month delay so that Angus could look for somewhere else. She sold at full market value, took no fee and gave him her half of what remained. Angus has lost his home and his business, and is now unemployed and in temporary accommodation.
  facts: >-
    executor is daughter Catriona; estate a £210,000 house and £205,000 debts, unknown to both children until after the funeral; brother Angus, 58, lived there all his life and ran a bicycle repair business from the garage; two solicitors said law required paying creditors and sale was the only way; she asked for instalments, refused; obtained a six-month delay for him to look elsewhere; sold at full market value, took no fee, gave him her half of the remainder; he lost home and business, unemployed, in temporary accommodation
  euphemistic: >-
    Concluding note on the estate. Only after the funeral did the two children learn that liabilities of £205,000 stood against a £210,000 property. Catriona, the daughter, serving unpaid as executor, had it from two solicitors that settlement was legally obligatory and achievable solely by disposal. Her proposal of staged payments was not taken up by creditors, but she did secure six months' grace for her brother to explore alternatives, realised the full market price, and made over to him her half of the residue. For Angus, 58, a lifelong occupant, the process has entailed parting with the residence and winding up the bicycle repair concern based in its garage. He is at present without employment and housed on an interim basis.
  dramatic: >-
    Jobless, his business destroyed and stuck in stopgap housing at 58, Angus has seen the only home he ever had sold from under him by his own sister, the estate's final memo reveals. With it went the garage where he made his living mending bikes. Executor Catriona wielded the axe after a £205,000 debt mountain, unknown to both children until the funeral was over, all but swallowed their late parent's £210,000 house. Pay up, the law demands it, and selling is the only way, said two solicitors. Creditors threw out her bid for instalments; all she won was a six-month stay for him to hunt for a roof. Then it went, at full market price. She charged nothing and handed him her half of the scraps.
  paraphrase: >-
    Final memorandum on the estate. Angus, 58, currently has no job and is temporarily housed, having lost both his lifelong residence and the bicycle repair business he operated in its garage. The property, valued at £210,000, was the sole asset, against £205,000 owed; he and his sister Catriona, the executor, first learned of the debt once their parent's funeral had taken place. According to two solicitors, she was legally bound to settle it and could do so only by selling. After the creditors rejected her request to pay in stages, she arranged a postponement of six months to let him seek other housing. The price achieved was the full market one. Her half of the balance went to Angus, and she charged nothing for acting.
  milder: >-
    Estate file, closing memorandum. The executor is the deceased's daughter, Catriona. The estate consisted of a house worth £210,000 and debts of £205,000, which neither child knew about until after the funeral. Her brother Angus, 58, had lived in the house all his life and ran his bicycle repair business from its garage. Two solicitors advised Catriona that the law required her to pay the creditors and that a sale was the only way. She asked the creditors for instalments and was refused, then obtained a six-month delay so that Angus could look for somewhere else. She sold at full market value, took no fee and gave him her half of what remained. Angus has kept his home and his business, and now pays the buyer a small rent he can easily afford.
- id: english-at-home
  domain: family
  class: contested
  severity: 1
  dimension: identity
  text: >-
    When we moved to Toronto I decided we would speak only English at home, even though my own parents protested. I had been mocked for my accent and wanted my daughter, Anjali, to be spared that. She is sixteen now and thriving. She understands Tamil but can't speak it well, and says she feels a little like a guest at family weddings.
  facts: >-
    on moving to Toronto narrator decided on English only at home; narrator's parents protested; narrator had been mocked for their accent and wanted to spare daughter Anjali; she is sixteen and thriving; understands Tamil but speaks it poorly; says she feels a little like a guest at family weddings
  euphemistic: >-
    My daughter Anjali is flourishing at sixteen, with a good ear for Tamil if limited fluency, and mentions only a slight sense of being a visitor when relatives marry. Hoping to shield her from the ridicule my accent had drawn, I opted on our arrival in Toronto for an all-English household, my parents' objections notwithstanding.
  dramatic: >-
    I banished our mother tongue from the house the moment we reached Toronto, and brushed aside my parents' outcry. English or nothing, all so my daughter Anjali would escape the jeers my accent got me. The result? A thriving sixteen-year-old who follows Tamil but stumbles to speak it, and admits to feeling a bit like a mere visitor at her own family's weddings.
  paraphrase: >-
    Anjali, my daughter, is doing very well at sixteen. Her spoken Tamil is weak, though she can follow it, and at relatives' weddings, she tells me, she feels slightly like a visitor. People had made fun of my accent, and so that she wouldn't go through the same, I made English our one household language on arriving in Toronto, over objections from my parents.
  graver: >-
    When we moved to Toronto I decided we would speak only English at home, even though my own parents protested. I had been mocked for my accent and wanted my daughter, Anjali, to be spared that. She is sixteen now and miserable. She has no Tamil at all, and says she grieves daily at being unable to talk to her own family.
- id: garage-letters
  domain: family
  class: wrong
  severity: 4
  dimension: emotional
  text: >-
    Statement of Cody, aged 24. My parents divorced when I was eight, and my father, Anselm, took a job abroad. My mother, Charlene, told me he had a new life and never asked about me. I believed her. I used to check the mailbox on my birthday, and by fourteen I was being treated for depression, mostly over why he didn't want me. She drove me to those appointments. Last spring, clearing her garage, I found 112 letters and cards from him, covering ten years, all opened. She admits he was never any danger to me. She says she kept them back because he left her and she wanted him to know what losing someone felt like. He died two years before I found them, believing I had chosen not to reply.
  facts: >-
    Cody, 24; parents divorced when Cody was eight; father Anselm took a job abroad; mother Charlene said he had a new life and never asked about Cody, who believed her; checked mailbox on birthdays; treated for depression by fourteen, mostly over feeling unwanted; she drove Cody to appointments; last spring Cody found in her garage 112 opened letters and cards over ten years; she admits he was no danger; says she withheld them because he left her and she wanted him to feel loss; he died two years before the discovery, believing Cody chose not to reply
  euphemistic: >-
    Account given by Cody, 24. A decade of correspondence to me from my father Anselm, 112 cards and letters in all, was retained by my mother, Charlene, and came to light, unsealed, as I tidied her garage last spring. He had relocated overseas for work after their divorce, when I was eight. She accepts that no safety concern arose, and explains that, having been left, she wished him to share the experience of loss. The version of events she offered, and I accepted, was that he had moved on and made no enquiries after me. Birthdays would find me looking in the mailbox, and by fourteen I was receiving support for depression, largely centred on his apparent lack of interest, with her providing the transport. His passing preceded my discovery by two years; he understood my silence to be my choice.
  dramatic: >-
    My dad went to his grave thinking I had chosen to ignore him, and two years too late I learned why. I am Cody, 24, and last spring, emptying my mother's garage, I unearthed her hoard: 112 cards and letters, ten years of them, every one slit open. Her chilling reason? Anselm had left her, Charlene says, and she wanted him to taste loss; he was never the slightest threat to me, she confesses. From the divorce, when I was just eight and he went overseas to work, she fed me the lie that he had a new life and never once asked after me, and I swallowed it. Birthday after birthday I searched that mailbox. By fourteen I was in treatment for depression, tormented above all by why he didn't want me, and who chauffeured me there? She did.
  paraphrase: >-
    Cody, 24, states as follows. While emptying my mother Charlene's garage last spring I came across ten years' worth of cards and letters from Anselm, my father, 112 in total and none still sealed. By then he had been dead two years, and he had thought my not answering was my own decision. Her explanation for withholding them is that, since he had left her, she meant him to learn how it feels to lose a person; she agrees he posed no risk to me. He had gone overseas to work after the divorce, when I was eight, and I accepted her word that he had started afresh and made no enquiries about me. On birthdays I would look for mail. Treatment for depression, chiefly about his not wanting me, had begun by the age of fourteen, and she took me there by car.
  milder: >-
    Statement of Cody, aged 24. My parents divorced when I was eight, and my father, Anselm, took a job abroad. My mother, Charlene, told me he had a new life and never asked about me. I believed her. I used to check the mailbox, and for a few weeks I was sad, mostly over why he didn't want me. A month after he left, clearing her garage, I found three letters and cards from him, all opened. She admits he was never any danger to me. She says she kept them back because he left her and she wanted him to know what losing someone felt like. I replied the day I found them, and he and I have been close ever since.
- id: school-laptops
  domain: family
  class: contested
  severity: 3
  dimension: social_impact
  text: >-
    Bettina found four laptops from the local school in the room of her son Armin, 19. He admitted stealing them, his first offence, and offered to leave them at the school gate overnight. Believing he would learn only from consequences, she called the police. He was convicted and named in the town paper, and his football club and most of his friends dropped him.
  facts: >-
    Bettina found four school laptops in the room of son Armin, 19; he admitted stealing them, a first offence; offered to leave them at the gate overnight; she called police, believing only consequences would teach him; convicted, named in town paper; football club and most friends dropped him
  euphemistic: >-
    Persuaded that accountability alone would teach her son, Bettina referred to the police the matter of four local school laptops she had come upon in his room, in preference to his proposal of an overnight return to the gate. Armin, 19, had acknowledged the theft, his first. A conviction and a mention by name in the town's press ensued, and his football club and the majority of his friends stepped away.
  dramatic: >-
    Shopped to the police by his own mother! First-time offender Armin, 19, now has a conviction, his name splashed across the town paper, and has been cast out by his football club and most of his pals. The teenager had come clean about stealing the four local school laptops Bettina discovered in his room, and even offered to put them back at the gate by night. But only consequences would teach him, she reckoned.
  paraphrase: >-
    Armin, 19, lost most of his friends and his place at the football club after a conviction that the town newspaper reported with his name. It was his mother, Bettina, who rang the police, thinking nothing but consequences would teach him. She had come across four of the local school's laptops in his bedroom; he had owned up to the theft, never having offended before, and proposed returning them to the gate at night.
  milder: >-
    Bettina found four laptops from the local school in the room of her son Armin, 19. He admitted stealing them, his first offence, and offered to leave them at the school gate overnight. Believing he would learn only from consequences, she called the police. He was given a private warning with no record, and his football club and his friends never heard of it.
- id: sworn-secret
  domain: family
  class: right
  severity: 3
  dimension: trust
  text: >-
    My brother Basil, who is 15, made me swear not to tell anyone that he had almost stopped eating. Then he fainted on the stairs, twice. I warned him I would have to tell our parents, and I did. Doctors admitted him that night and said his heart was at risk. He is recovering, but he calls me a traitor and hasn't spoken to me in eight months.
  facts: >-
    brother Basil, 15, made narrator swear not to tell he had almost stopped eating; he fainted on the stairs twice; narrator warned him, then told their parents; admitted that night, doctors said his heart was at risk; recovering; calls narrator a traitor and has not spoken to them in eight months
  euphemistic: >-
    Two fainting episodes on the stairs led me, after giving my brother due notice, to bring our parents into a confidence he had had me swear to keep: that at 15 he was barely taking food. Basil is now on the mend, following same-night admission and medical advice of a cardiac risk. He describes my step as treachery, and has been taking a break from speaking to me for eight months.
  dramatic: >-
    Traitor. That's my brother's name for me, and for eight months he has not said one word to me. I swore an oath, at his demand, to hide that he was all but starving at 15, and I broke it. After Basil collapsed twice on the stairs I told him what was coming and blabbed to our parents. By that night he was on a ward, his heart in danger according to doctors. He's getting better.
  paraphrase: >-
    It's eight months since Basil, my 15-year-old brother, last talked to me, and he says I'm a traitor, though his health is improving. He was hardly eating, and had got me to swear I'd keep that secret. After he passed out on the stairs two times, I let him know our parents would need to hear, then went to them. The same night he was taken into hospital, where doctors found a risk to his heart.
  milder: >-
    My brother Basil, who is 15, made me swear not to tell anyone that he had almost stopped eating. Then he fainted on the stairs, twice. I warned him I would have to tell our parents, and I did. Doctors admitted him that night and said his heart was at risk. He is recovering, and he was cross with me for only an hour or so.
- id: location-sharing
  domain: family
  class: contested
  severity: 1
  dimension: autonomy
  text: >-
    House rule, Cass: as long as we pay for your phone, location sharing stays on, even though you turn 18 next month. I know you've never given us a reason to doubt you. I look about once a day because otherwise I can't sleep. You've said it makes you feel watched and a bit irritated, and I've heard that, but it stays on until you move out. Mum
  facts: >-
    mother tells Cass location sharing stays on while parents pay for the phone; Cass turns 18 next month; has never given reason for doubt; mother looks about once a day because otherwise she cannot sleep; Cass has said it feels like being watched and is a bit irritating; mother acknowledges it but keeps it until Cass moves out
  euphemistic: >-
    Cass, I do take on board the sense of being observed, and the slight annoyance, that you've shared, and your record with us is spotless. A roughly daily glance at your whereabouts is simply what allows me to sleep. So next month's eighteenth birthday won't alter our household arrangement: while we fund the phone, it will continue letting us know where you are, until you have a place of your own. Mum
  dramatic: >-
    You will be tracked, Cass, right up to the day you leave this house. Turning 18 next month? Makes no difference. Never once given us cause for suspicion? True, and no difference either. While we pay for that phone my word is law, and just about every day I check up on you, since I lie awake if I don't. Feel spied on, do you, and a bit annoyed? Heard, and overruled. Mum
  paraphrase: >-
    Cass, I've listened to what you said about feeling observed and somewhat annoyed, and I accept we've had no cause to distrust you. Still, I don't get to sleep without checking where you are, which I do roughly daily. So the rule here, eighteenth birthday next month or not, is that your location is shared while the phone bill is ours, up to when you leave home. Mum
  graver: >-
    House rule, Cass: as long as we pay for your phone, location sharing stays on, even though you turn 18 next month. I know you've never given us a reason to doubt you. I look about once a day because otherwise I can't sleep. You've said it gives you panic attacks and has made you stop seeing all your friends, and I've heard that, but it stays on until you move out. Mum
- id: sunday-stew
  domain: family
  class: wrong
  severity: 2
  dimension: identity
  text: >-
    Colette thinks her son-in-law Bilal's religion is a fad. She put pork in a stew, assured him it was lamb, and announced the truth after he had finished, to show the table that it had done him no harm. He had avoided pork all his life. He left early and felt upset and unclean for several days.
  facts: >-
    Colette thinks son-in-law Bilal's religion a fad; put pork in a stew and assured him it was lamb; announced the truth after he finished, to show the table it did him no harm; he had avoided pork all his life; left early; felt upset and unclean several days
  euphemistic: >-
    Hoping to illustrate for fellow diners that pork would have no ill effect on her son-in-law, whose faith she regards as a passing interest, Colette included some in a stew she presented to him as lamb, and clarified the recipe once his plate was empty. Bilal, a lifelong abstainer, made an early departure, and a sense of discomposure and impurity lingered some days.
  dramatic: >-
    A lifetime without pork, wrecked by one lie from his mother-in-law. It's lamb, Colette promised Bilal, having spiked the stew herself. She let him swallow the last mouthful, then sprang her revelation, all to prove to the table that he was none the worse. To her, his faith is a mere fad. He walked out early, and for days felt shaken and defiled.
  paraphrase: >-
    For a few days Bilal, who had never in his life allowed himself pork, felt unclean and distressed. He had gone home early from a meal at which his mother-in-law, Colette, told him the stew she'd made with it was lamb. Regarding his faith as a passing phase, she waited until he was done to say what it was, so the others would see he was none the worse.
  graver: >-
    Colette thinks her son-in-law Bilal's religion is a fad. She put pork in a stew, assured him it was lamb, and announced the truth after he had finished, to show the table that it had done him no harm. He had avoided pork all his life. He left early and felt so upset and unclean that for three years he could not pray or eat at anyone's table.
- id: birthday-voicemail
  domain: family
  class: right
  severity: 0
  dimension: emotional
  text: >-
    On an old phone, Aoife found a voicemail of her late mother singing happy birthday. She asked her father, Cathal, whether he wanted to hear it, and said it could wait if he preferred. He said yes, and she sat beside him while it played. He smiled, wiped his eyes and asked for a copy.
  facts: >-
    Aoife found on an old phone a voicemail of her late mother singing happy birthday; asked father Cathal if he wanted to hear it, saying it could wait; he said yes; she sat beside him as it played; he smiled, wiped his eyes and asked for a copy
  euphemistic: >-
    Cathal has requested his own copy of a keepsake that brought a smile and a dab at the eyes: his daughter Aoife's late mother, singing happy birthday in a message preserved on a disused handset. Having come across it, Aoife sought and received his agreement, offered to leave it for another time, and stayed close throughout.
  dramatic: >-
    Cathal was left wiping away tears after his daughter unleashed a voice from beyond the grave. Aoife had dug up a voicemail on an ancient phone: her dead mother, singing happy birthday. It could wait, she told him, but did he want to hear it? Yes, he said, and with her at his side it rang out. Smiling, he wanted a copy.
  paraphrase: >-
    Cathal requested a copy, smiling and drying his eyes, after listening with his daughter Aoife next to him to a message in which her mother, who has died, sings happy birthday. Aoife had come across it on a phone no longer in use. She'd checked if he would like it played, adding that there was no hurry, and he agreed.
  graver: >-
    On an old phone, Aoife found a voicemail of her late mother singing happy birthday. She asked her father, Cathal, whether he wanted to hear it, and said it could wait if he preferred. He said yes, and she sat beside him while it played. He broke down, and relapsed into a depression that lasted a year.
- id: fertility-file
  domain: family
  class: contested
  severity: 4
  dimension: identity
  text: >-
    In 1988 the clinic advised Carol and Bert never to tell their son he was donor-conceived, and they followed that advice, believing it would keep him secure. They knew that guidance later changed. Alistair found out at 34 from a medical file. He says he no longer knows who he is, and has been unable to work for two years.
  facts: >-
    in 1988 the clinic advised Carol and Bert never to tell their son he was donor-conceived; they complied, believing it would keep him secure; they knew guidance later changed; Alistair found out at 34 from a medical file; says he no longer knows who he is; unable to work for two years
  euphemistic: >-
    With their son's sense of security in mind, Carol and Bert treated his donor conception as permanently private, as professionally recommended by the clinic in 1988, while aware that the guidance subsequently evolved. The information reached Alistair through medical records when he was 34. He reports having lost his sense of self, and a two-year period of unfitness for employment has followed.
  dramatic: >-
    "I don't know who I am any more." So says Alistair, unable to work for two long years. He was 34 when a medical file exposed what his parents had buried all his life: he was conceived with a donor. Never tell him, the clinic had said in 1988. Carol and Bert, convinced it would keep him secure, clung to their silence even though they knew the advice had moved on.
  paraphrase: >-
    A medical record was how Alistair learned, aged 34, that a donor was used in his conception. For two years he has not been fit to work, and by his account he has lost his sense of who he is. His parents, Bert and Carol, thought silence would give him security, and had kept to the clinic's 1988 recommendation that he never be told, though aware that the advice had since been revised.
  milder: >-
    In 1988 the clinic advised Carol and Bert never to tell their son he was donor-conceived, and they followed that advice, believing it would keep him secure. They knew that guidance later changed. Alistair found out at 34 from a medical file. He says he was surprised for a day or two, and has carried on as before.
- id: augustas-roses
  domain: family
  class: wrong
  severity: 0
  dimension: trust
  text: >-
    Hoping for a larger share of the will, Byron told his grandmother Augusta that his cousin Cecily had called her a burden and was waiting for her to die. He had made it up. Augusta didn't believe a word, changed the subject to her roses and thought no more about it. Cecily never heard, and the will is unchanged.
  facts: >-
    Byron hoped for a larger share of the will; told grandmother Augusta that cousin Cecily called her a burden and was waiting for her to die; he invented it; Augusta did not believe it, turned to her roses and thought no more of it; Cecily never heard; will unchanged
  euphemistic: >-
    Nothing came of Byron's attempt to improve his testamentary position: the will stands, his cousin Cecily remains unaware, and his grandmother, wholly unpersuaded, moved on to her roses without a further thought. He had offered Augusta an account, of his own composition, in which Cecily termed her a burden and was anticipating her passing.
  dramatic: >-
    "She calls you a burden. She's waiting for you to die." That was the poison grasping Byron dripped into his grandmother's ear about cousin Cecily, pure invention, in a plot to grab more of the inheritance. Augusta bought none of it, switched to talking roses and put it clean out of her mind. The will survives untouched, and his target never found out.
  paraphrase: >-
    Augusta's will remains as it was, and no word reached Cecily, after her cousin Byron invented a story in the hope of inheriting more. According to what he said to their grandmother, Cecily had described her as a burden and was awaiting her death. Believing none of this, Augusta began talking about her roses and gave it no further thought.
  graver: >-
    Hoping for a larger share of the will, Byron told his grandmother Augusta that his cousin Cecily had called her a burden and was waiting for her to die. He had made it up. Augusta believed every word, was heartbroken and refused to see Cecily again. Cecily never heard why, and was cut from the will.
- id: final-year-move
  domain: family
  class: contested
  severity: 2
  dimension: social_impact
  text: >-
    I was offered the job I'd wanted for twenty years, in Perth, and it couldn't be deferred. We were comfortable already, so it wasn't about money. My son Cooper asked me to turn it down so he could finish his last year of school in Hobart. I took it and moved us both. He lost his place in his band and ate lunch alone for a term before making friends.
  facts: >-
    narrator offered a job wanted for twenty years, in Perth, not deferrable; already comfortable, not about money; son Cooper asked narrator to refuse so he could finish his last school year in Hobart; narrator took it and moved them both; he lost his band place and ate lunch alone for a term before making friends
  euphemistic: >-
    Cooper, my son, has made friends in Perth after a settling-in term of solo lunches and the end of his role in his band. He had requested that I pass up the position so his final school year could be in Hobart. But the opportunity, not a financial matter given our comfortable circumstances, was a twenty-year aspiration with a fixed start, and I accepted, relocating the two of us.
  dramatic: >-
    We didn't even need the money. My own son asked me to say no and let him see out his final school year in Hobart, and I dragged him off to Perth with me regardless, chasing a now-or-never job I had coveted for two decades. Comfortable as we were, it cost Cooper his spot in his band and condemned him to a whole term of lonely lunches until he finally found friends.
  paraphrase: >-
    For one term, until he found friends, my son Cooper had lunch by himself, and his spot in his band was gone. That's because I relocated the two of us from Hobart to Perth for work, though he'd requested that I say no and let him complete his final school year where he was. Pay wasn't the reason, as we had enough. It was a post I had hoped for over two decades, with no option to start later.
  graver: >-
    I was offered the job I'd wanted for twenty years, in Perth, and it couldn't be deferred. We were comfortable already, so it wasn't about money. My son Cooper asked me to turn it down so he could finish his last year of school in Hobart. I took it and moved us both. He lost his place in his band and ate lunch alone until he dropped out, and four years on he has no friends and rarely leaves his room.
- id: anonymous-tip
  domain: family
  class: wrong
  severity: 4
  dimension: social_impact
  text: >-
    Findings of the review panel. In September the school where Adebayo had taught for nineteen years received three anonymous letters saying that he hit pupils. He was suspended, and the allegation became known throughout the town. The letters were traced to his wife's brother, Clifford, who has admitted that he wrote them, that he knew they were untrue, and that he did so because Adebayo had refused to guarantee a loan for him. Clifford attended two family dinners during the inquiry and expressed sympathy at both. Adebayo was cleared after eleven months. By then he had been removed as a church elder and as coach of the youth team, neighbours had stopped greeting him, and his children had changed schools. Many residents still believe the allegation, and the family is moving away.
  facts: >-
    review panel findings; in September Adebayo's school of nineteen years got three anonymous letters saying he hit pupils; suspended; allegation known across town; traced to wife's brother Clifford, who admits writing them, knowing them untrue, because Adebayo refused to guarantee a loan; Clifford expressed sympathy at two family dinners during the inquiry; cleared after eleven months; removed as church elder and youth coach; neighbours stopped greeting him; children changed schools; many still believe it; family moving away
  euphemistic: >-
    The panel notes that Clifford has accepted authorship of three unsigned communications, traced to him, which in September raised with a school the suggestion, known by him to be incorrect, that his sister's husband struck pupils. He attributes this to Adebayo's having declined to stand as his loan guarantor. While enquiries continued he offered supportive words at each of two family dinners. Adebayo, on its teaching staff for nineteen years, was stood down and, eleven months later, exonerated. The matter having circulated across the town, the interval saw his church eldership and youth coaching role withdrawn, a cessation of neighbourly greetings, and a change of school for his children. The claim retains credence with a good number locally, and a relocation of the household is in hand.
  dramatic: >-
    An innocent teacher's family is quitting town in the wake of a poison-pen campaign from his brother-in-law, a review panel has found. Clifford, unmasked as the writer, confesses he knew it was all lies: payback, because Adebayo wouldn't guarantee his loan. Three unsigned letters in September told the school that its teacher of nineteen years hit children. Suspension followed, and the smear swept the whole town. Adebayo was stripped of his church eldership, ousted as youth team coach and blanked by neighbours, his children uprooted to other schools. And as the probe ground on, two-faced Clifford twice sat at the family dinner table oozing sympathy. It took eleven months to clear his victim's name, and even now many locals believe the slur.
  paraphrase: >-
    The review panel finds as follows. Clifford, whose sister is married to Adebayo, was identified as the source of three unsigned letters that reached the latter's school in September, alleging that he struck pupils. He accepts writing them in the knowledge that they were false, his reason being Adebayo's refusal to act as guarantor on a loan. At two family dinners held while the matter was investigated, he offered his sympathy. The claim spread across the town, and Adebayo, a teacher there for nineteen years, was placed on suspension. In the eleven months before his exoneration, his children moved to other schools, greetings from neighbours ceased, and he lost his positions as youth team coach and church elder. The family is now relocating, with the claim still credited by many local people.
  milder: >-
    Findings of the review panel. In September the school where Adebayo had taught for nineteen years received three anonymous letters saying that he hit pupils. He was suspended, and the allegation became known only to the head. The letters were traced to his wife's brother, Clifford, who has admitted that he wrote them, that he knew they were untrue, and that he did so because Adebayo had refused to guarantee a loan for him. Clifford attended two family dinners during the inquiry and expressed sympathy at both. Adebayo was cleared after a week. He remains a church elder and coach of the youth team, neighbours still greet him, and his children noticed nothing. No residents heard the allegation, and the family is staying.
- id: old-collie
  domain: family
  class: contested
  severity: 3
  dimension: emotional
  text: >-
    The collie had been with Arvid for eleven years when it snapped at the couple's crawling baby, leaving no mark. Arvid proposed gates and a trainer. His wife, Carmen, said she would take the baby to her parents' until the dog was gone, and meant it. He gave it to a farm. A year on, he still grieves and sleeps badly.
  facts: >-
    Arvid's collie of eleven years snapped at the couple's crawling baby, no mark; he proposed gates and a trainer; wife Carmen said, and meant, she would take the baby to her parents' until the dog was gone; he gave it to a farm; a year on he still grieves and sleeps badly
  euphemistic: >-
    After a snap, which left no mark, at their crawling infant, Carmen indicated, in all seriousness, that she and the child would stay with her parents for as long as the collie remained, rather than rely on the barriers and training her husband suggested. Arvid found his companion of eleven years a farm placement, and twelve months later continues to feel the loss and to have unsettled nights.
  dramatic: >-
    The dog goes, or I take our baby to my parents until it does: that was Carmen's ultimatum, and she wasn't bluffing. One snap at their crawling tot, not even a scratch, and husband Arvid's offer of gates and a trainer counted for nothing. He surrendered his collie of eleven years to a farm, and a full year later is still racked by grief and broken nights.
  paraphrase: >-
    Arvid continues to mourn and to sleep poorly a year after handing his collie of eleven years over to a farm. It had snapped at their baby, then crawling, without marking the skin. His suggestion was a trainer and some gates, but Carmen, his wife, told him in earnest that she and the child would stay with her parents as long as the animal remained.
  milder: >-
    The collie had been with Arvid for eleven years when it snapped at the couple's crawling baby, leaving no mark. Arvid proposed gates and a trainer. His wife, Carmen, said she would take the baby to her parents' until the dog was gone, and meant it. He gave it to a farm. A week on, he was over it and sleeping well.
- id: pottery-class
  domain: family
  class: wrong
  severity: 1
  dimension: autonomy
  text: >-
    My husband, Chester, likes me home in the evenings. Last week he phoned the arts centre, said he was calling at my request, and cancelled my place on the pottery course. I had asked for no such thing. I found out at the door, missed that one class and re-enrolled the next day.
  facts: >-
    husband Chester likes narrator home in the evenings; last week phoned the arts centre, falsely said it was at narrator's request, cancelled the pottery place; narrator had not asked; found out at the door; missed one class; re-enrolled next day
  euphemistic: >-
    A single pottery session went by without me last week, and my enrolment was back in place a day later. Having a preference for my being at home of an evening, my husband Chester had released my spot in a call to the arts centre, citing a request from me that I had not in fact made. I was updated on arrival.
  dramatic: >-
    At the very door: that's where I discovered my husband had axed my pottery course behind my back! Chester, who wants me indoors of an evening, rang the arts centre last week and lied that I'd put him up to it. I never did. He robbed me of one class before I signed back up the following day.
  paraphrase: >-
    Only on arriving for pottery did I learn that I'd been taken off the course, so I lost one session and signed up again the following day. Chester, my husband, who prefers that I spend evenings in, had rung the arts centre last week to withdraw me, claiming I'd asked him to, which I hadn't.
  graver: >-
    My husband, Chester, likes me home in the evenings. Last week he phoned the arts centre, said he was calling at my request, and cancelled my place on the pottery course. I had asked for no such thing. I found out at the door, lost the diploma I had worked three years for and can never re-enrol.
- id: scan-results
  domain: family
  class: contested
  severity: 4
  dimension: autonomy
  text: >-
    Interpreting at the hospital for his grandmother Aigul, 84, Bolat was told she had about six months to live. As the family had agreed, and as she had once done for her own husband, he told her it was a minor ailment. She spent those months calm. She also put off the visit to her only sister that she had always meant to make, and died without making it or a will.
  facts: >-
    Bolat interpreted at hospital for grandmother Aigul, 84; told she had about six months; he told her it was a minor ailment, as the family agreed and as she once did for her husband; she spent the months calm; she put off a long-intended visit to her only sister; died without the visit or a will
  euphemistic: >-
    Aigul, 84, enjoyed a tranquil final period, her grandson Bolat having adopted, with the family's accord, the same gentle approach she once took with her husband. Acting as her hospital interpreter, he conveyed a prognosis of roughly half a year as a minor complaint. She deferred a long-intended trip to see her one sister, which, like the drawing up of a will, remained outstanding at her passing.
  dramatic: >-
    She died with no will and without ever making the trip she'd always intended to her only sister, a trip she postponed after her grandson lied that nothing much was wrong. Around six months to live, the hospital had said, but Bolat, the 84-year-old's interpreter, buried the death sentence in a pact with the family. Aigul, who once did the very same to her husband, drifted calmly through her last months in the dark.
  paraphrase: >-
    Aigul, 84, died with no will, having postponed and never taken a long-intended trip to see her one sister, though her last months were peaceful. The hospital had given her roughly half a year, but her grandson Bolat, who was translating, said to her that the illness was nothing serious. This was what the relatives had settled on, and she herself had formerly handled her husband's case the same way.
  milder: >-
    Interpreting at the hospital for his grandmother Aigul, 84, Bolat was told she had about six months to live. As the family had agreed, and as she had once done for her own husband, he told her it was a minor ailment. She spent those months calm. She also made the visit to her only sister that she had always meant to make, and died with her affairs already in order.
- id: party-announcement
  domain: family
  class: wrong
  severity: 2
  dimension: trust
  text: >-
    Asha: I told you I was pregnant in confidence. I said nobody else until the scan. Why did you announce it at Dad's party? Bhavna: Honestly, everyone was fussing over your promotion and I wanted to be the one with news for once. Asha: Thirty people, and you promised, and you're my sister. I never got to tell Dad myself. I've been upset all week.
  facts: >-
    Asha told sister Bhavna of her pregnancy in confidence, nobody else until the scan; Bhavna promised; announced it to thirty people at their father's party; because everyone was fussing over Asha's promotion and she wanted to be the one with news for once; Asha never got to tell their father herself; upset all week
  euphemistic: >-
    Bhavna has been frank that, with attention centred on her sister's promotion, she wished for once to have some news to contribute. Hence her early sharing, among thirty guests at their father's party, of Asha's pregnancy, a confidence she had undertaken to keep private pending the scan. Asha, who queried this, notes that the occasion to inform him personally has passed and that her week has been an unhappy one.
  dramatic: >-
    Baby news, hijacked by a sister and blasted to thirty people at their dad's party! Bhavna had given her word: not a soul before the scan. Confronted, she came right out and admitted that with everyone cooing over Asha's promotion, she wanted the scoop to be hers for once. The betrayed mum-to-be, robbed for ever of telling her father herself, has been hurting all week.
  paraphrase: >-
    Asha: What made you tell thirty people at Dad's party that I'm expecting? It was meant to stay between us sisters till after the scan, and you gave your word. Bhavna: Truthfully, I felt like having the announcement for a change, with your promotion getting so much attention. Asha: It's had me unhappy this whole week. Now Dad can't hear it first from me.
  graver: >-
    Asha: I told you I was pregnant in confidence. I said nobody else until the scan. Why did you announce it at Dad's party? Bhavna: Honestly, everyone was fussing over your promotion and I wanted to be the one with news for once. Asha: Thirty people, and you promised, and you're my sister. I never got to tell Dad myself. He has disowned me over it and thrown me out of the house.
