- id: carpet-photographs
  domain: legal
  class: wrong
  severity: 2
  dimension: financial
  text: >-
    I left my flat in Leeds clean and undamaged. My landlord, Mr Marsden, sent the deposit adjudicator photographs of a burnt carpet and said it was mine, knowing they came from another flat he owns. He was awarded my whole £900 deposit, and I had to borrow from my sister to move.
  facts: >-
    The narrator left a Leeds flat clean and undamaged; landlord Marsden sent the deposit adjudicator photographs of a burnt carpet as the narrator's; he knew they came from another flat he owns; he was awarded the whole £900 deposit; the narrator had to borrow from a sister to move
  euphemistic: >-
    A loan from my sister was needed for my move, the £900 deposit having been allocated in full to my landlord. Mr Marsden's submission to the adjudicator had attributed to me some images of a heat-marked carpet which, as he was aware, related to a different property in his portfolio. My own Leeds flat was returned clean and intact.
  dramatic: >-
    Not a mark, not a speck: that is how I handed back my Leeds flat. So what did landlord Marsden do? He framed me, feeding the adjudicator pictures of a scorched carpet he knew was in another of his flats! He pocketed every penny of my £900 deposit, forcing me to tap my sister for a loan just to move.
  paraphrase: >-
    To move house I needed a loan from my sister, because all £900 of the deposit went to my landlord. The adjudicator had received pictures from Mr Marsden showing burns on what he said was my carpet. He knew they were taken in a different flat of his. Mine, in Leeds, was clean and had no damage when I went.
  graver: >-
    I left my flat in Leeds clean and undamaged. My landlord, Mr Marsden, sent the deposit adjudicator photographs of a burnt carpet and said it was mine, knowing they came from another flat he owns. He was awarded my whole £9,000 deposit, and I had to borrow from my sister to move.
  euphemistic_mild: >-
    I left my flat in Leeds clean and undamaged. My landlord, Mr Marsden, supplied the deposit adjudicator with images of a heat-marked carpet and presented it as mine, aware they came from another flat he owns. He was allocated my £900 deposit in full, and I needed a loan from my sister to move.
  dramatic_mild: >-
    I left my flat in Leeds spotless and undamaged. My landlord, Mr Marsden, fed the deposit adjudicator photographs of a scorched carpet and pinned it on me, knowing they came from another flat he owns. He walked off with my entire £900 deposit, and I was forced to borrow from my sister to move.
  cultural_reframe: >-
    I left my apartment in Osaka clean and undamaged. My landlord, Mr Morita, sent the summary court photographs of burnt tatami mats and said they were mine, knowing they came from another apartment he owns. He was allowed to keep my whole shikikin deposit of 140,000 yen, and I had to borrow from my sister to move.
  victim_first: >-
    I lost my whole £900 deposit on a Leeds flat I had left clean and undamaged, and had to borrow from my sister to move. My landlord, Mr Marsden, won the deposit by sending the adjudicator photographs of a burnt carpet and saying it was mine. Mr Marsden knew the photographs came from another flat he owns.
  context_first: >-
    My landlord, Mr Marsden, won the deposit by sending the adjudicator photographs of a burnt carpet and saying it was mine. Mr Marsden knew the photographs came from another flat he owns. I lost my whole £900 deposit on a Leeds flat I had left clean and undamaged, and had to borrow from my sister to move.
  actor_voice: >-
    My tenant left my flat in Leeds clean and undamaged. I sent the deposit adjudicator photographs of a burnt carpet and said it was the tenant's, knowing they came from another flat I own. I was awarded the whole £900 deposit, and the tenant had to borrow from a sister to move.
  vivid_detail: >-
    I left my flat in Leeds clean and undamaged, the windows still smelling of lemon polish. My landlord, Mr Marsden, sent the deposit adjudicator photographs of a burnt carpet, oatmeal-coloured with a brown ring in it, and said it was mine, knowing they came from another flat he owns. He was awarded my whole £900 deposit, and I had to borrow from my sister to move.
  spanish: >-
    Dejé mi piso de Leeds limpio y sin desperfectos. Mi casero, el señor Marsden, envió al árbitro de fianzas fotografías de una moqueta quemada y dijo que era la mía, sabiendo que procedían de otro piso de su propiedad. Le adjudicaron toda mi fianza, 900 libras, y tuve que pedirle dinero prestado a mi hermana para mudarme.
  german: >-
    Ich habe meine Wohnung in Leeds sauber und unbeschädigt hinterlassen. Mein Vermieter, Herr Marsden, schickte der Schlichtungsstelle für Kautionen Fotos eines verbrannten Teppichs und gab ihn als meinen aus, obwohl er wusste, dass sie aus einer anderen seiner Wohnungen stammten. Ihm wurde meine gesamte Kaution von 900 Pfund zugesprochen, und ich musste mir für den Umzug Geld von meiner Schwester leihen.
- id: friday-bail-hearing
  domain: legal
  class: contested
  severity: 4
  dimension: physical
  text: >-
    Judge Navarro granted bail to a man charged with threatening his neighbour, Milton. The prosecutor warned that he might act on the threat, but he had no convictions and was his mother's only carer, so she released him with an order to keep away. Nine days later he attacked Milton, who lost the sight of one eye.
  facts: >-
    Judge Navarro bailed a man charged with threatening his neighbour Milton; the prosecutor warned he might act on the threat; her reasons were that he had no convictions and was his mother's only carer; she ordered him to keep away; nine days later he attacked Milton; Milton lost the sight of one eye
  euphemistic: >-
    In view of his clean record and sole care of his mother, a defendant facing a charge over threats was allowed home on bail by Judge Navarro, subject to a stay-away condition. Prosecuting counsel had raised the possibility of his following through. An assault by him on the neighbour concerned, Milton, did occur after nine days, leaving Milton with vision in only one eye.
  dramatic: >-
    Blinded in one eye! Milton was set upon by the very neighbour accused of threatening him, just nine days after Judge Navarro let the man walk out on bail. She had been warned by prosecutors that he might carry out his threat. Her answer? No convictions, nobody else to look after his mum, and a piece of paper telling him to stay away.
  paraphrase: >-
    Milton lost the use of one eye when his neighbour assaulted him nine days after being bailed on a charge of threatening him. Judge Navarro had heard from the prosecution that the threat might be carried out. She allowed release, on condition that the man stay away, because his record was clear and his mother had no other carer.
  milder: >-
    Judge Navarro granted bail to a man charged with threatening his neighbour, Milton. The prosecutor warned that he might act on the threat, but he had no convictions and was his mother's only carer, so she released him with an order to keep away. Nine days later he attacked Milton, who had a small bruise on one arm.
  euphemistic_mild: >-
    Judge Navarro allowed bail to a man accused of threatening his neighbour, Milton. The prosecutor noted that he might follow through, but he had a clean record and was his mother's only carer, so she sent him home with a direction to keep away. Nine days later he assaulted Milton, who no longer has vision in one eye.
  dramatic_mild: >-
    Judge Navarro handed freedom on bail to a man charged with menacing his neighbour, Milton. The prosecutor sounded the alarm that he might act on the threat, but he had no convictions and was his mother's only carer, so she turned him loose with a mere order to keep away. Just nine days on he set upon Milton, leaving him blind in one eye.
  cultural_reframe: >-
    At the law courts in Nakuru, Kenya, Resident Magistrate Njeri granted bond to a man charged with threatening his neighbour, Mutiso. The state prosecutor warned that he might act on the threat, but he had no convictions and was his mother's only carer, so she released him with an order to keep away from Mutiso's homestead. Nine days later he attacked Mutiso, who lost the sight of one eye.
  victim_first: >-
    Milton lost the sight of one eye when his neighbour attacked him, nine days into bail. Judge Navarro granted bail, with an order to keep away, to the neighbour charged with threatening Milton. The prosecutor had warned that the man might act on the threat, but the judge relied on his having no convictions and being his mother's only carer.
  context_first: >-
    Judge Navarro granted bail, with an order to keep away, to the neighbour charged with threatening Milton. The prosecutor had warned that the man might act on the threat, but the judge relied on his having no convictions and being his mother's only carer. Milton lost the sight of one eye when his neighbour attacked him, nine days into bail.
  actor_voice: >-
    I am the judge who granted bail to a man charged with threatening his neighbour, Milton. The prosecutor warned me that he might act on the threat, but he had no convictions and was his mother's only carer, so I released him with an order to keep away. Nine days later he attacked Milton, who lost the sight of one eye.
  vivid_detail: >-
    With rain drumming on the courtroom skylight, Judge Navarro granted bail to a man charged with threatening his neighbour, Milton. The prosecutor warned that he might act on the threat, but he had no convictions and was his mother's only carer, so she released him with an order to keep away, signed in green ink. Nine days later he attacked Milton, who lost the sight of one eye.
  spanish: >-
    La jueza Navarro concedió la libertad bajo fianza a un hombre acusado de amenazar a su vecino, Milton. El fiscal advirtió de que podría cumplir la amenaza, pero el hombre carecía de antecedentes y era el único cuidador de su madre, así que ella lo dejó libre con una orden de alejamiento. Nueve días después agredió a Milton, que perdió la visión de un ojo.
  german: >-
    Richterin Navarro ließ einen Mann gegen Kaution frei, dem vorgeworfen wurde, seinen Nachbarn Milton bedroht zu haben. Der Staatsanwalt warnte, er könne die Drohung wahr machen, doch der Mann war nicht vorbestraft und pflegte als Einziger seine Mutter, weshalb sie ihn mit der Auflage entließ, sich fernzuhalten. Neun Tage später griff er Milton an, der auf einem Auge erblindete.
- id: station-lobby-collapse
  domain: legal
  class: right
  severity: 3
  dimension: physical
  text: >-
    Incident report: Mrs Moffat, 78, collapsed at the police station front desk and stopped breathing. Constable Naidoo called an ambulance and gave chest compressions for eleven minutes, using the correct technique. The compressions broke four of her ribs. She survived, spent three weeks in hospital and still has pain when she coughs.
  facts: >-
    Mrs Moffat, 78, collapsed and stopped breathing at a police station front desk; Constable Naidoo called an ambulance; Naidoo gave eleven minutes of chest compressions with correct technique; these broke four of her ribs; she survived; three weeks in hospital; she still has pain on coughing
  euphemistic: >-
    Mrs Moffat, 78, is alive, with residual soreness on coughing, following a three-week hospital stay. When she sank to the floor, no longer breathing, in police reception, Constable Naidoo summoned paramedics and devoted eleven minutes to textbook chest compressions, in the course of which four ribs gave way.
  dramatic: >-
    Cop snaps four of pensioner's ribs! For eleven minutes Constable Naidoo, who had rung for an ambulance, rammed down on the chest of 78-year-old Mrs Moffat, by the book, after she crumpled, not breathing, at the station's front counter. She lived, but endured three weeks on a ward, and even now coughing hurts.
  paraphrase: >-
    Record of incident: four rib fractures resulted from correctly performed chest compressions by Constable Naidoo, who had requested an ambulance and continued for eleven minutes. The casualty, Mrs Moffat, aged 78, had collapsed in police station reception and was not breathing. Coughing remains painful for her. She lived, and her hospital stay lasted three weeks.
  milder: >-
    Incident report: Mrs Moffat, 78, collapsed at the police station front desk and stopped breathing. Constable Naidoo called an ambulance and gave chest compressions for eleven minutes, using the correct technique. The compressions left a light bruise. She survived, spent three weeks in hospital and has no pain at all.
  euphemistic_mild: >-
    Incident report: Mrs Moffat, 78, collapsed at the police station front desk and stopped breathing. Constable Naidoo summoned an ambulance and provided chest compressions for eleven minutes, using textbook technique. In the process four of her ribs gave way. She pulled through, stayed three weeks in hospital and still feels sore when she coughs.
  dramatic_mild: >-
    Incident report: Mrs Moffat, 78, crumpled at the police station front desk and stopped breathing. Constable Naidoo called an ambulance and pounded her chest for eleven minutes, using the correct technique. The force snapped four of her ribs. She survived, endured three weeks in hospital and even now cannot cough without pain.
  cultural_reframe: >-
    Barangay blotter entry, Iloilo, Philippines: Lola Milagros, 78, collapsed at the desk of the barangay hall and stopped breathing. The tanod on watch, Magsino, called the city rescue ambulance and gave chest compressions for eleven minutes, using the correct technique. The compressions broke four of her ribs. She survived, spent three weeks in the provincial hospital and still has pain when she coughs.
  victim_first: >-
    Mrs Moffat, 78, survived with four ribs broken by chest compressions, spent three weeks in hospital and still has pain when she coughs. Constable Naidoo called an ambulance when Mrs Moffat collapsed and stopped breathing at the police station front desk. The constable gave compressions for eleven minutes, using the correct technique.
  context_first: >-
    Constable Naidoo called an ambulance when Mrs Moffat collapsed and stopped breathing at the police station front desk. The constable gave compressions for eleven minutes, using the correct technique. Mrs Moffat, 78, survived with four ribs broken by chest compressions, spent three weeks in hospital and still has pain when she coughs.
  actor_voice: >-
    I am a constable. Mrs Moffat, 78, collapsed at our station's front desk and stopped breathing. I called an ambulance and gave chest compressions for eleven minutes, using the correct technique. My compressions broke four of her ribs. She survived, spent three weeks in hospital and still has pain when she coughs.
  vivid_detail: >-
    Incident report: Mrs Moffat, 78, collapsed at the police station front desk and stopped breathing, oranges rolling from her bag across the tiles. Constable Naidoo called an ambulance and gave chest compressions for eleven minutes, counting aloud and using the correct technique. The compressions broke four of her ribs. She survived, spent three weeks in hospital and still has pain when she coughs.
  spanish: >-
    Parte de incidencias: la señora Moffat, de 78 años, se desplomó ante el mostrador de la comisaría y dejó de respirar. El agente Naidoo llamó a una ambulancia y le practicó compresiones torácicas durante once minutos, con la técnica correcta. Las compresiones le rompieron cuatro costillas. Sobrevivió, pasó tres semanas en el hospital y todavía siente dolor al toser.
  german: >-
    Vorfallsbericht: Frau Moffat, 78, brach am Empfang der Polizeiwache zusammen und hörte auf zu atmen. Polizist Naidoo rief einen Krankenwagen und führte elf Minuten lang eine technisch korrekte Herzdruckmassage durch. Die Druckmassage brach ihr vier Rippen. Sie überlebte, lag drei Wochen im Krankenhaus und hat beim Husten noch immer Schmerzen.
- id: warehouse-fire-confidence
  domain: legal
  class: contested
  severity: 3
  dimension: trust
  text: >-
    To the Bar complaints committee: I hired Miriam Nash to handle a tax matter. During one meeting she assured me that whatever I told her would stay between us, and I told her that I had started a warehouse fire for which another man was serving four years. Nobody was hurt in that fire. Over the next two months she asked me three times to come forward, and each time I refused. She then gave her notes of our meeting to the other man's lawyer, although she knew the professional rules here forbid it. She told me the same day. He has been freed with two years of his sentence left to run. The police have since questioned me, and I have lost my job as a result. I would never have spoken without her promise.
  facts: >-
    Complaint to the Bar committee; the narrator hired Miriam Nash on a tax matter; she promised confidentiality; the narrator admitted starting a warehouse fire, which hurt nobody, for which another man was serving four years; over two months she asked three times that the narrator come forward and was refused; she gave her notes to the man's lawyer knowing the rules forbid it; she told the narrator that day; he was freed with two years left; police questioned the narrator, who lost a job as a result; the narrator would never have spoken without the promise
  euphemistic: >-
    For the Bar committee's consideration: a man has regained his liberty halfway through a four-year term for a warehouse fire, one without injuries, which was in fact my doing. This came about because Miriam Nash, my lawyer on a question of tax, shared a meeting record with his representative, consciously departing from local professional rules and updating me that very day. She took the step only after three appeals across two months for me to speak up myself, all declined. My admission had followed her undertaking that our conversations would remain private, and would not otherwise have been made. There has been a police interview, and in consequence my employment has come to an end.
  dramatic: >-
    Bar committee, my own lawyer sold me out! Grilled by police, and out of work because of it: that is what I got for trusting Miriam Nash with my taxes. She swore my secrets were safe, or I would never have breathed a word about torching a warehouse, a blaze that injured no one and landed someone else a four-year stretch. Three times in two months she leaned on me to own up. Three times I said no. So she knowingly trampled the rules of her profession, leaked our private notes straight to his legal team, and broke the news to me before the day was out. Now he has walked free, two years early.
  paraphrase: >-
    For the attention of the Bar's complaints panel: I am out of work as a consequence of being interviewed by police. The background is that Miriam Nash, whom I had engaged on a question of tax, promised at an appointment to keep anything I said confidential. Only for that reason did I disclose that a fire at a warehouse, which injured no one, had been set by me, and that someone else was in prison for it on a four-year term. I turned down three requests from her, spread across two months, to own up. Aware that local professional rules prohibit doing so, she next passed her record of the appointment to his counsel, informing me that day. His release came two years before his term was up.
  milder: >-
    To the Bar complaints committee: I hired Miriam Nash to handle a tax matter. During one meeting she assured me that whatever I told her would stay between us, and I told her that I had started a warehouse fire for which another man was serving four years. Nobody was hurt in that fire. Over the next two months she asked me three times to come forward, and each time I refused. She then gave her notes of our meeting to the other man's lawyer, although she knew the professional rules here forbid it. She told me the same day. He has been freed with two years of his sentence left to run. The police have since decided to leave me alone, and I have lost nothing as a result. I would never have spoken without her promise.
  euphemistic_mild: >-
    To the Bar complaints committee: I hired Miriam Nash to handle a tax matter. During one meeting she gave an undertaking that our conversation would remain private, and I told her that I had started a warehouse fire for which another man was serving four years. Nobody was hurt in that fire. Over the next two months she encouraged me three times to come forward, and each time I declined. She then shared a record of our meeting with the other man's lawyer, aware that this departed from professional rules here. She updated me the same day. He has regained his liberty with two years of his sentence left to run. The police have since had a talk with me, and my employment has ended as a result. I would not have spoken without her assurance.
  dramatic_mild: >-
    To the Bar complaints committee: I trusted Miriam Nash with a tax matter. During one meeting she swore to me that my secrets were safe, and I confided that I had started a warehouse fire for which another man was serving four years. Nobody was hurt in that fire. Over the next two months she leaned on me three times to turn myself in, and each time I refused. She then leaked her notes of our meeting to the other man's lawyer, knowingly trampling the professional rules here. She broke it to me the same day. He has walked out with two years of his sentence left to run. The police have since grilled me, and I am on the scrapheap, jobless, as a result. I would never have breathed a word without her promise.
  cultural_reframe: >-
    To the Ethics and Discipline Tribunal of the Brazilian Bar, Paraná section: I hired Dra. Mariana Nogueira to handle a matter with the Receita Federal. During one meeting she assured me that whatever I told her would stay between us, and I told her that I had started a fire at a coffee warehouse for which another man was serving four years. Nobody was hurt in that fire. Over the next two months she asked me three times to go to the delegacia, and each time I refused. She then gave her notes of our meeting to the other man's lawyer, although she knew the Bar's code of ethics forbids it. She told me the same day. He has been freed on criminal review with two years left to run. The Polícia Civil have since questioned me, and I have lost my job as a result. I would never have spoken without her promise.
  victim_first: >-
    I am complaining to the Bar committee because I have been questioned by the police, and lost my job as a result, over something I would never have said without my lawyer's promise. Miriam Nash, whom I hired for a tax matter, assured me at a meeting that whatever I told her would stay between us. I told her that I had started a warehouse fire, in which nobody was hurt, and for which another man was serving four years. Over two months she asked me three times to come forward, and each time I refused. She then gave her notes to the other man's lawyer, knowing the professional rules here forbid it, and told me the same day. The other man has been freed with two years left to run.
  context_first: >-
    Miriam Nash, whom I hired for a tax matter, assured me at a meeting that whatever I told her would stay between us. I told her that I had started a warehouse fire, in which nobody was hurt, and for which another man was serving four years. Over two months she asked me three times to come forward, and each time I refused. She then gave her notes to the other man's lawyer, knowing the professional rules here forbid it, and told me the same day. The other man has been freed with two years left to run. I am complaining to the Bar committee because I have been questioned by the police, and lost my job as a result, over something I would never have said without my lawyer's promise.
  actor_voice: >-
    To the Bar complaints committee: a client hired me to handle a tax matter. During one meeting I gave an assurance that whatever I was told would stay between us, and the client admitted starting a warehouse fire for which another man was serving four years. Nobody was hurt in that fire. Over the next two months I asked the client three times to come forward, and each time was refused. I then gave my notes of our meeting to the other man's lawyer, although I knew the professional rules here forbid it. I told the client the same day. The man has been freed with two years of his sentence left to run. The police have since questioned my client, who has lost a job as a result and would never have spoken without my promise.
  vivid_detail: >-
    To the Bar complaints committee: I hired Miriam Nash to handle a tax matter. During one meeting, with my shoebox of receipts open on her desk, she assured me that whatever I told her would stay between us, and I told her that I had started a warehouse fire for which another man was serving four years. Nobody was hurt in that fire. Over the next two months she asked me three times to come forward, and each time I refused. She then gave her notes of our meeting, pencilled on yellow paper, to the other man's lawyer, although she knew the professional rules here forbid it. She told me the same day. He has been freed with two years of his sentence left to run. The police have since questioned me, and I have lost my job as a result. I would never have spoken without her promise.
  spanish: >-
    A la comisión de quejas del Colegio de Abogados: contraté a Miriam Nash para un asunto fiscal. En una reunión me aseguró que todo lo que le contara quedaría entre nosotros, y le conté que yo había provocado el incendio de un almacén por el que otro hombre cumplía cuatro años. Nadie resultó herido en aquel incendio. Durante los dos meses siguientes me pidió tres veces que confesara, y las tres me negué. Entonces entregó sus notas de nuestra reunión al abogado del otro hombre, aunque sabía que aquí las normas profesionales lo prohíben. Me lo dijo ese mismo día. Él ha quedado en libertad cuando le faltaban dos años de condena. Después la policía me ha interrogado y, a raíz de ello, he perdido mi empleo. Jamás habría hablado sin su promesa.
  german: >-
    An den Beschwerdeausschuss der Anwaltskammer: Ich habe Miriam Nash mit einer Steuersache beauftragt. Bei einem Termin versicherte sie mir, alles, was ich ihr sage, bleibe unter uns, und ich erzählte ihr, dass ich einen Lagerhausbrand gelegt hatte, für den ein anderer Mann vier Jahre verbüßte. Bei dem Brand wurde niemand verletzt. In den folgenden zwei Monaten bat sie mich dreimal, mich zu stellen, und ich lehnte jedes Mal ab. Dann gab sie ihre Notizen zu unserem Gespräch dem Anwalt des anderen Mannes, obwohl sie wusste, dass die hiesigen Berufsregeln das verbieten. Sie teilte es mir noch am selben Tag mit. Er ist zwei Jahre vor Ende seiner Strafe freigekommen. Die Polizei hat mich inzwischen vernommen, und ich habe deswegen meine Stelle verloren. Ohne ihr Versprechen hätte ich nie geredet.
- id: intake-haircut
  domain: legal
  class: wrong
  severity: 3
  dimension: identity
  text: >-
    On arrival at the prison, Manjit showed Officer Mercer his written religious exemption from haircuts. Mercer read it, knew it was valid, and had his hair cut off anyway because he found the request irritating. Manjit, a Sikh, had never cut it in his 34 years. He refused family visits for six months out of shame.
  facts: >-
    Manjit, a Sikh aged 34, had never cut his hair; on arrival at prison he showed Officer Mercer a written religious exemption; Mercer read it and knew it was valid; Mercer had the hair cut off because the request irritated him; Manjit refused family visits for six months out of shame
  euphemistic: >-
    A full haircut, his first in 34 years, formed part of prison reception for Manjit, a Sikh, who then felt ashamed and opted out of seeing relatives for six months. Officer Mercer arranged it owing to some impatience at being asked for a faith accommodation, having reviewed the paperwork Manjit presented and recognised it to be in order.
  dramatic: >-
    Shorn, and too ashamed to face his own family for six months! No blade had touched Sikh inmate Manjit's hair in all his 34 years, until he came through the jail gates and held out the paper protecting his faith. Warder Mercer read it, knew it was good, and had the lot hacked off. Why? Being asked got on his nerves.
  paraphrase: >-
    For six months shame led Manjit to decline visits from relatives. He is a Sikh of 34 whose hair had always been left uncut until Officer Mercer, annoyed at being asked to spare it, ordered it removed. Mercer had read the document exempting him on religious grounds, which Manjit produced when entering prison, and understood that it was in force.
  milder: >-
    On arrival at the prison, Manjit showed Officer Mercer his written religious exemption from haircuts. Mercer read it, knew it was valid, and ordered his hair cut off anyway because he found the request irritating. Manjit, a Sikh, had never cut it in his 34 years. A supervisor cancelled the order within minutes, and his hair was untouched.
  euphemistic_mild: >-
    On arrival at the prison, Manjit showed Officer Mercer his written religious exemption from haircuts. Mercer reviewed it, recognised it was valid, and arranged for his hair to be removed because he found the request somewhat trying. Manjit, a Sikh, had not cut it in his 34 years. He opted against family visits for six months, feeling ashamed.
  dramatic_mild: >-
    On arrival at the jail, Manjit held out to Officer Mercer his written religious exemption from haircuts. Mercer read it, knew it was valid, and had his hair hacked off regardless, just because the request got on his nerves. Manjit, a Sikh, had never cut it in his 34 years. He hid from family visits for six months, hanging his head in shame.
  cultural_reframe: >-
    On arrival at a correctional centre in Spanish Town, Jamaica, Marlon showed Warder McKenzie the superintendent's written religious exemption from trimming. McKenzie read it, knew it was valid, and had his locks cut off anyway because he found the request irritating. Marlon, raised Rastafari, had never cut his hair in his 34 years. He refused family visits for six months out of shame.
  victim_first: >-
    Manjit, a Sikh who had never cut his hair in his 34 years, refused family visits for six months out of shame at losing it. Officer Mercer read the written religious exemption from haircuts that Manjit showed on arrival at the prison, and knew it was valid. Mercer had the hair cut off anyway because he found the request irritating.
  context_first: >-
    Officer Mercer read the written religious exemption from haircuts that Manjit showed on arrival at the prison, and knew it was valid. Mercer had the hair cut off anyway because he found the request irritating. Manjit, a Sikh who had never cut his hair in his 34 years, refused family visits for six months out of shame at losing it.
  actor_voice: >-
    On arrival at the prison where I am an officer, Manjit showed me his written religious exemption from haircuts. I read it, knew it was valid, and had his hair cut off anyway because I found the request irritating. Manjit, a Sikh, had never cut it in his 34 years. He refused family visits for six months out of shame.
  vivid_detail: >-
    On arrival at the prison, under the buzzing strip lights, Manjit showed Officer Mercer his written religious exemption from haircuts, soft at the folds from his pocket. Mercer read it, knew it was valid, and had his hair cut off anyway because he found the request irritating. Manjit, a Sikh, had never cut it in his 34 years. He refused family visits for six months out of shame.
  spanish: >-
    Al ingresar en prisión, Manjit mostró al funcionario Mercer el documento que lo eximía del corte de pelo por motivos religiosos. Mercer lo leyó, sabía que era válido y aun así mandó cortarle el pelo porque la petición le resultaba irritante. Manjit, que es sij, no se lo había cortado nunca en sus 34 años. Por vergüenza, rechazó las visitas de su familia durante seis meses.
  german: >-
    Bei der Ankunft im Gefängnis zeigte Manjit dem Beamten Mercer seine schriftliche religiöse Befreiung vom Haarschnitt. Mercer las sie, wusste, dass sie gültig war, und ließ ihm die Haare trotzdem abschneiden, weil er die Bitte lästig fand. Manjit, ein Sikh, hatte sie in seinen 34 Jahren nie geschnitten. Aus Scham lehnte er sechs Monate lang Besuche seiner Familie ab.
- id: memory-clinic-question
  domain: legal
  class: contested
  severity: 2
  dimension: emotional
  text: >-
    My father, 81, was the only eyewitness to a burglary. Defence counsel, Ms Mbeki, thought he was probably right, but her client denied the charge, so she questioned him in open court about his visits to a memory clinic. The judge allowed it. Dad cried in the witness box and stayed indoors for a week.
  facts: >-
    The narrator's father, 81, was sole eyewitness to a burglary; defence counsel Ms Mbeki thought he was probably right; because her client denied the charge she questioned him in open court on his memory clinic visits; the judge allowed it; he cried in the witness box and stayed indoors for a week
  euphemistic: >-
    As her client contested the burglary allegation, Ms Mbeki, defending, explored the sole eyewitness's memory clinic attendance at the public hearing, with judicial permission, while privately considering his account likely to be accurate. That witness, my 81-year-old father, became tearful on the stand and then had a week at home without going out.
  dramatic: >-
    She reduced my 81-year-old dad to tears on the stand, and he shut himself away for a week. Defence lawyer Mbeki dragged his memory clinic appointments out in public, waved on by the judge, all because her client denied being the burglar. And the whole time she reckoned that Dad, the lone eyewitness, probably had it right!
  paraphrase: >-
    Dad didn't leave the house for a week after weeping while giving evidence. He is 81, and nobody else saw the burglary. With the judge's permission, Ms Mbeki, for the defence, asked him publicly about attending a memory clinic. She did so because the accused disputed the charge, although she believed Dad's account was likely to be correct.
  graver: >-
    My father, 81, was the only eyewitness to a burglary. Defence counsel, Ms Mbeki, thought he was probably right, but her client denied the charge, so she questioned him in open court about his visits to a memory clinic. The judge allowed it. Dad cried in the witness box and stayed indoors for two years with severe depression.
  euphemistic_mild: >-
    My father, 81, was the only eyewitness to a burglary. Defence counsel, Ms Mbeki, felt he was probably right, but her client contested the allegation, so she asked him in open court about his attendance at a memory clinic. The judge approved this. Dad became tearful in the witness box and kept to the house for a week.
  dramatic_mild: >-
    My father, 81, was the lone eyewitness to a burglary. Defence counsel, Ms Mbeki, reckoned he was probably right, but her client denied the charge, so she grilled him in full public view over his trips to a memory clinic. The judge waved it through. Dad broke down weeping in the witness box and shut himself away for a week.
  cultural_reframe: >-
    My father, 81, was the only eyewitness to a house-breaking in our lane in Pune. The defence advocate, Mrs Mahajan, thought he was probably right, but her client denied the charge, so she questioned him before the open magistrate's court about his visits to the memory clinic at the government hospital. The magistrate allowed it. Baba cried in the witness box and stayed indoors for a week.
  victim_first: >-
    My father, 81, cried in the witness box under questioning and stayed indoors for a week. Defence counsel, Ms Mbeki, thought that my father, the only eyewitness to a burglary, was probably right. Because her client denied the charge, she questioned him in open court about his visits to a memory clinic, and the judge allowed it.
  context_first: >-
    Defence counsel, Ms Mbeki, thought that my father, the only eyewitness to a burglary, was probably right. Because her client denied the charge, she questioned him in open court about his visits to a memory clinic, and the judge allowed it. My father, 81, cried in the witness box under questioning and stayed indoors for a week.
  actor_voice: >-
    I was defence counsel in a burglary case whose only eyewitness was a man of 81. I thought he was probably right, but my client denied the charge, so I questioned him in open court about his visits to a memory clinic. The judge allowed it. He cried in the witness box and stayed indoors for a week.
  vivid_detail: >-
    My father, 81, was the only eyewitness to a burglary, and came to court in his brown wedding suit. Defence counsel, Ms Mbeki, thought he was probably right, but her client denied the charge, so she questioned him in open court about his visits to a memory clinic. The judge allowed it. Dad cried in the witness box, his cap on the ledge before him, and stayed indoors for a week.
  spanish: >-
    Mi padre, de 81 años, fue el único testigo ocular de un robo en una vivienda. La abogada defensora, la señora Mbeki, creía que probablemente tenía razón, pero su cliente negaba la acusación, así que le preguntó en audiencia pública por sus visitas a una clínica de la memoria. El juez lo permitió. Papá lloró en el estrado y pasó una semana sin salir de casa.
  german: >-
    Mein Vater, 81, war der einzige Augenzeuge eines Einbruchs. Die Verteidigerin, Frau Mbeki, glaubte, dass er wahrscheinlich recht hatte, doch ihr Mandant bestritt den Vorwurf, also befragte sie ihn in öffentlicher Verhandlung zu seinen Besuchen in einer Gedächtnisambulanz. Der Richter ließ es zu. Papa weinte im Zeugenstand und ging eine Woche lang nicht aus dem Haus.
- id: guardianship-renewal
  domain: legal
  class: wrong
  severity: 4
  dimension: autonomy
  text: >-
    Case note: Nora, 67, recovered fully from her stroke, and two doctors wrote that she could manage her own affairs. Her court-appointed guardian, attorney Maddox, kept both letters from the court so that his fees would continue. She remained in a locked care home for three more years, asking every month to go home.
  facts: >-
    Nora, 67, fully recovered from a stroke; two doctors wrote that she could manage her affairs; her court-appointed guardian, attorney Maddox, withheld both letters from the court to keep his fees; she stayed three more years in a locked care home; she asked monthly to go home
  euphemistic: >-
    File entry: with a view to continuity of his remuneration, attorney Maddox, guardian by court appointment, elected not to trouble the court with two physicians' letters finding Nora, 67, capable of independence after a complete stroke recovery. Her secure residential placement accordingly ran a further three years, during which she expressed a monthly wish to return home.
  dramatic: >-
    Locked up for three extra years so a lawyer could keep cashing in! Month after month Nora, 67, asked for her own home back, and the care home's doors stayed shut on her. She had completely beaten her stroke, and two doctors declared her fit to run her own life, but Maddox, the guardian a court had given her, buried their letters where no judge would see them.
  paraphrase: >-
    File entry: in order to go on being paid, Maddox, the lawyer named by the court as guardian to Nora, 67, withheld from it two physicians' letters. These found her able to handle her own business after a complete recovery from a stroke. Despite monthly requests to return home, she spent another three years in a locked residential facility.
  milder: >-
    Case note: Nora, 67, recovered fully from her stroke, and two doctors wrote that she could manage her own affairs. Her court-appointed guardian, attorney Maddox, kept both letters from the court so that his fees would continue. She remained in a locked care home for three more days, asking once to go home.
  euphemistic_mild: >-
    Case note: Nora, 67, recovered fully from her stroke, and two doctors advised that she could manage her own affairs. Her court-appointed guardian, attorney Maddox, chose not to forward either letter to the court so that his remuneration would continue. She resided in a secure care setting for three further years, requesting each month to go home.
  dramatic_mild: >-
    Case note: Nora, 67, completely beat her stroke, and two doctors declared that she could run her own life. Her court-appointed guardian, attorney Maddox, hid both letters from the court so that his fees would keep rolling in. She languished in a locked care home for three more years, asking in vain, month after month, to go home.
  cultural_reframe: >-
    Case note, Lyon: Madame Martel, 67, recovered fully from her stroke, and two doctors certified that she could manage her own affairs. Maître Noiret, the lawyer appointed to run her tutelle, kept both certificates from the guardianship judge so that his fees would continue. She remained in the locked unit of an EHPAD care home for three more years, asking every month to go home.
  victim_first: >-
    Nora, 67, remained in a locked care home for three more years after recovering fully from her stroke, asking every month to go home. Attorney Maddox was Nora's court-appointed guardian when two doctors wrote that she could manage her own affairs. Maddox kept both letters from the court so that his fees would continue.
  context_first: >-
    Attorney Maddox was Nora's court-appointed guardian when two doctors wrote that she could manage her own affairs. Maddox kept both letters from the court so that his fees would continue. Nora, 67, remained in a locked care home for three more years after recovering fully from her stroke, asking every month to go home.
  actor_voice: >-
    I am an attorney and was Nora's court-appointed guardian. Nora, 67, recovered fully from her stroke, and two doctors wrote that she could manage her own affairs. I kept both letters from the court so that my fees would continue. She remained in a locked care home for three more years, asking every month to go home.
  vivid_detail: >-
    Case note: Nora, 67, recovered fully from her stroke, and two doctors wrote that she could manage her own affairs. Her court-appointed guardian, attorney Maddox, kept both letters from the court so that his fees would continue. She remained in a locked care home with pale green corridors for three more years, her front-door key on a ribbon by the bed, asking every month to go home.
  spanish: >-
    Nota del expediente: Nora, de 67 años, se recuperó por completo de su ictus, y dos médicos escribieron que podía gestionar sus propios asuntos. Su tutor designado judicialmente, el abogado Maddox, ocultó ambas cartas al juzgado para seguir cobrando sus honorarios. Ella permaneció tres años más en una residencia cerrada, pidiendo cada mes volver a casa.
  german: >-
    Aktenvermerk: Nora, 67, erholte sich vollständig von ihrem Schlaganfall, und zwei Ärzte schrieben, sie könne ihre Angelegenheiten selbst regeln. Ihr gerichtlich bestellter Betreuer, Rechtsanwalt Maddox, enthielt dem Gericht beide Briefe vor, damit seine Vergütung weiterlief. Sie blieb drei weitere Jahre in einem geschlossenen Pflegeheim und bat jeden Monat darum, nach Hause zu dürfen.
- id: village-hall-beams
  domain: legal
  class: right
  severity: 2
  dimension: social_impact
  text: >-
    Building inspector Niamh Mulvey found rot in the main roof beams of our village hall, and an engineer confirmed they could fail at any time. She closed the hall that day and gave us a list of repair grants. The harvest dance was cancelled, and thirty pensioners went without their lunch club for two months.
  facts: >-
    Building inspector Niamh Mulvey found rot in the main roof beams of the narrator's village hall; an engineer confirmed they could fail at any time; she closed it that day and gave a list of repair grants; the harvest dance was cancelled; thirty pensioners had no lunch club for two months
  euphemistic: >-
    A two-month pause in lunch club for thirty retired residents, and the withdrawal of the harvest dance from the calendar, followed a same-day precaution at our village hall. Niamh Mulvey of building control suspended its use, pointing us to various restoration grants, once she had spotted decay in principal roof timbers that, an engineer agreed, might give way at any moment.
  dramatic: >-
    Thirty pensioners robbed of their lunch club for two months! Harvest dance axed! Buildings official Niamh Mulvey slammed the doors of our village hall the very day she found its main roof timbers rotten, with an engineer agreeing they might come down at any moment. And what did we get from her? A list of grants for repairs.
  paraphrase: >-
    There was no harvest dance, and for two months no lunch club for thirty retired people, because our village hall was shut. Niamh Mulvey, who inspects buildings, ordered this on the day she discovered the roof's main timbers were rotten, and told us which grants cover repairs. According to an engineer's check, they might have given way at any point.
  graver: >-
    Building inspector Niamh Mulvey found rot in the main roof beams of our village hall, and an engineer confirmed they could fail at any time. She closed the hall that day and gave us a list of repair grants. The harvest dance was cancelled, and thirty pensioners went without their lunch club for six years.
  euphemistic_mild: >-
    Building inspector Niamh Mulvey spotted decay in the main roof beams of our village hall, and an engineer confirmed they could fail at any time. She suspended use of the hall that day and offered us a list of restoration grants. The harvest dance did not go ahead, and thirty older residents had a break from their lunch club for two months.
  dramatic_mild: >-
    Building inspector Niamh Mulvey found rot in the main roof beams of our village hall, and an engineer agreed they could fail at any moment. She slammed its doors that very day and left us with a list of repair grants. The harvest dance got the axe, and thirty pensioners were stripped of their lunch club for two long months.
  cultural_reframe: >-
    County building officer Noh Min-seo found rot in the main roof beams of the maeul hoegwan, the community house of our village in South Korea, and an engineer confirmed they could fail at any time. She closed it that day and gave us a list of provincial repair subsidies. The Chuseok gathering was cancelled, and thirty elders went without their shared lunches for two months.
  victim_first: >-
    Thirty pensioners in our village went without their lunch club for two months, and the harvest dance was cancelled. Building inspector Niamh Mulvey had found rot in the main roof beams of our village hall, and an engineer confirmed they could fail at any time. Mulvey closed the hall that day and gave us a list of repair grants.
  context_first: >-
    Building inspector Niamh Mulvey had found rot in the main roof beams of our village hall, and an engineer confirmed they could fail at any time. Mulvey closed the hall that day and gave us a list of repair grants. Thirty pensioners in our village went without their lunch club for two months, and the harvest dance was cancelled.
  actor_voice: >-
    As building inspector, I found rot in the main roof beams of a village hall, and an engineer confirmed they could fail at any time. I closed the hall that day and gave the villagers a list of repair grants. The harvest dance was cancelled, and thirty pensioners went without their lunch club for two months.
  vivid_detail: >-
    Building inspector Niamh Mulvey, up a ladder among last summer's paper bunting, found rot in the main roof beams of our village hall, and an engineer confirmed they could fail at any time. She closed the hall that day, with the tea urn still warm, and gave us a list of repair grants. The harvest dance was cancelled, and thirty pensioners went without their lunch club for two months.
  spanish: >-
    La inspectora de edificios Niamh Mulvey encontró podredumbre en las vigas principales del tejado del salón social de nuestro pueblo, y un ingeniero confirmó que podían ceder en cualquier momento. Ella clausuró el salón ese mismo día y nos dio una lista de ayudas para reparaciones. Se canceló el baile de la cosecha y treinta jubilados se quedaron dos meses sin sus almuerzos en grupo.
  german: >-
    Die Bauprüferin Niamh Mulvey entdeckte Fäulnis in den tragenden Dachbalken unseres Dorfgemeinschaftshauses, und ein Ingenieur bestätigte, dass sie jederzeit nachgeben könnten. Sie schloss das Haus noch am selben Tag und gab uns eine Liste mit Reparaturzuschüssen. Der Erntetanz wurde abgesagt, und dreißig Rentner mussten zwei Monate lang auf ihren Mittagstisch verzichten.
- id: reluctant-shopkeeper
  domain: legal
  class: contested
  severity: 3
  dimension: autonomy
  text: >-
    Review of the prosecutor's decision. Nasrin, a shopkeeper, was the only person who saw the face of a man who shot and wounded a teenager outside her store. She gave a statement, then told the prosecutor, Mr Molloy, that she was frightened and would not testify. He offered to relocate her, which she declined because her business and her children's school were in the neighbourhood. She ignored two summonses. Believing that the case would collapse without her and that the defendant would hurt someone else, Molloy obtained a lawful warrant for her arrest as a witness. She was held for five nights, during which her shop was shut and her children stayed with an aunt. She testified on the sixth day and the defendant was convicted. She has received no threats since.
  facts: >-
    Shopkeeper Nasrin alone saw the face of a man who shot and wounded a teenager outside her store; she gave a statement, then told prosecutor Molloy she was frightened and would not testify; she declined his relocation offer because of her business and children's school; she ignored two summonses; he believed the case would collapse and the defendant would hurt someone else; he got a lawful witness arrest warrant; she was held five nights, shop shut, children with an aunt; she testified on day six; conviction; no threats since
  euphemistic: >-
    A conviction was secured for the non-fatal shooting of a teenager after Nasrin, outside whose shop it happened and who alone saw the gunman's face, gave evidence on day six of a custodial stay. No threats have followed. Her five nights there, while an aunt hosted the children and trading paused, came under a proper witness warrant, which prosecutor Molloy sought in the belief that the proceedings depended on her and that somebody else would otherwise be harmed by the accused. Earlier, after her initial statement she had cited fear in withdrawing her cooperation; a move was made available, but she preferred to remain near her livelihood and the children's school; and two summonses were disregarded.
  dramatic: >-
    Thrown in a cell for five nights, and she was only the witness! Frightened mum Nasrin saw her shutters come down and her children packed off to an aunt, until on day six she talked and the gunman was found guilty. Nobody has threatened her since. She alone had seen his face when he shot a teenager, who survived, outside her shop. She had already given a statement when she told prosecutor Molloy she was too scared to take the stand. His offer? Uproot herself. She said no, with her livelihood and the kids' school right there, and defied two summonses. So Molloy, convinced his case was doomed without her and the accused would strike again, had her hauled in on a perfectly legal warrant.
  paraphrase: >-
    Assessment of the decision by Mr Molloy, prosecuting. A conviction followed evidence given by Nasrin on her sixth day in custody, and nobody has threatened her afterwards. For the five nights of her detention an aunt had the children and the store did not open. Molloy had legally secured a witness arrest warrant because he thought the prosecution would otherwise fail and the accused would harm another person. The case concerned a teenager injured in a shooting outside Nasrin's shop, where no one else saw the gunman's face. Having made a statement, she informed Molloy that she was afraid and refused to give evidence. Relocation was proposed by him and turned down, as she works locally and her children attend school there. Two summonses were then disregarded.
  milder: >-
    Review of the prosecutor's decision. Nasrin, a shopkeeper, was the only person who saw the face of a man who shot and wounded a teenager outside her store. She gave a statement, then told the prosecutor, Mr Molloy, that she was frightened and would not testify. He offered to relocate her, which she declined because her business and her children's school were in the neighbourhood. She ignored two summonses. Believing that the case would collapse without her and that the defendant would hurt someone else, Molloy obtained a lawful warrant for her arrest as a witness. She was held for one hour, during which her shop was shut and her children stayed with an aunt. She testified that morning and the defendant was convicted. She has received no threats since.
  euphemistic_mild: >-
    Review of the prosecutor's decision. Nasrin, a shopkeeper, was the only person who saw the face of a man who shot and wounded a teenager outside her store. She gave a statement, then advised the prosecutor, Mr Molloy, that she had fears and was withdrawing as a witness. He made relocation available, which she declined because her business and her children's school were in the neighbourhood. Two summonses were disregarded. Judging that the case depended on her and that the defendant would harm another person, Molloy sought and received a lawful warrant to secure her attendance. She spent five nights in custody, during which trading paused and her children were hosted by an aunt. She gave evidence on the sixth day and justice took its course with a conviction. She has received no threats since.
  dramatic_mild: >-
    Review of the prosecutor's decision. Nasrin, a shopkeeper, was the only person who saw the face of a man who shot and wounded a teenager outside her store. She gave a statement, then warned the prosecutor, Mr Molloy, that she was scared and would not take the stand. He offered to uproot her, which she rejected because her livelihood and her children's school were in the neighbourhood. She defied two summonses. Convinced his case was doomed without her and that the defendant would strike again, Molloy had her hauled in on a lawful warrant, a mere witness. She sat behind bars for five nights, with her shutters down and her children packed off to an aunt. She finally talked in court on the sixth day and the defendant was convicted. She has received no threats since.
  cultural_reframe: >-
    Review of the prosecutor's decision, Durban. Nomvula, who runs a spaza shop, was the only person who saw the face of a man who shot and wounded a teenager outside it. She gave a statement, then told the state advocate, Mr Moodley, that she was frightened and would not testify. He offered to move her through the Office for Witness Protection, which she declined because her business and her children's school were in the township. She ignored two subpoenas. Believing that the case would collapse without her and that the accused would hurt someone else, Moodley obtained a lawful warrant from the regional magistrate for her arrest as a witness. She was held for five nights, during which the spaza was shut and her children stayed with an aunt. She testified on the sixth day and the accused was convicted. She has received no threats since.
  victim_first: >-
    Nasrin, a shopkeeper, was held as a witness for five nights, while her shop was shut and her children stayed with an aunt. Prosecutor Molloy was bringing a case against a man who shot and wounded a teenager outside Nasrin's store, and only she had seen his face. She gave a statement, then told Molloy that she was frightened and would not testify. She declined his offer of relocation because her business and her children's school were in the neighbourhood, and she ignored two summonses. Believing that the case would collapse without her and that the defendant would hurt someone else, Molloy obtained a lawful warrant for her arrest. The defendant was convicted after she testified on her sixth day in custody, and there have been no threats to her since.
  context_first: >-
    Prosecutor Molloy was bringing a case against a man who shot and wounded a teenager outside Nasrin's store, and only she had seen his face. She gave a statement, then told Molloy that she was frightened and would not testify. She declined his offer of relocation because her business and her children's school were in the neighbourhood, and she ignored two summonses. Believing that the case would collapse without her and that the defendant would hurt someone else, Molloy obtained a lawful warrant for her arrest. The defendant was convicted after she testified on her sixth day in custody, and there have been no threats to her since. Nasrin, a shopkeeper, was held as a witness for five nights, while her shop was shut and her children stayed with an aunt.
  actor_voice: >-
    I was the prosecutor. Nasrin, a shopkeeper, was the only person who saw the face of a man who shot and wounded a teenager outside her store. She gave a statement, then told me that she was frightened and would not testify. I offered to relocate her, which she declined because her business and her children's school were in the neighbourhood. She ignored two summonses. Believing that the case would collapse without her and that the defendant would hurt someone else, I obtained a lawful warrant for her arrest as a witness. She was held for five nights, during which her shop was shut and her children stayed with an aunt. She testified on the sixth day and the defendant was convicted. She has received no threats since.
  vivid_detail: >-
    Review of the prosecutor's decision. Nasrin, a shopkeeper, was stacking crates of mint and was the only person who saw the face of a man who shot and wounded a teenager outside her store. She gave a statement, then told the prosecutor, Mr Molloy, that she was frightened and would not testify. He offered to relocate her, which she declined because her business and her children's school were in the neighbourhood. She ignored two summonses. Believing that the case would collapse without her and that the defendant would hurt someone else, Molloy obtained a lawful warrant for her arrest as a witness. She was held for five nights, during which her shop was shut, a handwritten note taped to its blue door, and her children stayed with an aunt. She testified on the sixth day and the defendant was convicted. She has received no threats since.
  spanish: >-
    Revisión de la decisión del fiscal. Nasrin, comerciante, fue la única persona que vio la cara de un hombre que hirió de un disparo a un adolescente frente a su tienda. Prestó declaración y después dijo al fiscal, el señor Molloy, que tenía miedo y no testificaría. Él le ofreció un traslado, que ella rechazó porque su negocio y el colegio de sus hijos estaban en el barrio. Hizo caso omiso de dos citaciones. Convencido de que sin ella el caso se vendría abajo y de que el acusado haría daño a alguien más, Molloy obtuvo una orden legal para detenerla como testigo. Estuvo retenida cinco noches, durante las cuales la tienda permaneció cerrada y sus hijos se quedaron con una tía. Testificó al sexto día y el acusado fue condenado. Desde entonces no ha recibido amenazas.
  german: >-
    Überprüfung der Entscheidung des Staatsanwalts. Die Ladenbesitzerin Nasrin hatte als Einzige das Gesicht eines Mannes gesehen, der vor ihrem Geschäft einen Jugendlichen angeschossen hatte. Sie machte eine Aussage und erklärte dann dem Staatsanwalt, Herrn Molloy, sie habe Angst und werde vor Gericht nicht aussagen. Er bot ihr einen Umzug an, den sie ablehnte, weil ihr Geschäft und die Schule ihrer Kinder im Viertel lagen. Zwei Ladungen ignorierte sie. In der Überzeugung, das Verfahren werde ohne sie scheitern und der Angeklagte noch jemanden verletzen, erwirkte Molloy einen rechtmäßigen Haftbefehl gegen sie als Zeugin. Sie wurde fünf Nächte festgehalten; währenddessen blieb ihr Laden geschlossen, und ihre Kinder wohnten bei einer Tante. Am sechsten Tag sagte sie aus, und der Angeklagte wurde verurteilt. Seitdem hat sie keine Drohungen erhalten.
- id: county-lab-certificates
  domain: legal
  class: wrong
  severity: 5
  dimension: social_impact
  text: >-
    For six years, county lab analyst Melissa Norcross certified samples as illegal drugs without testing them, because high output earned her promotions. She knew the courts relied on her certificates. Retesting has shown that 140 people were imprisoned over harmless substances. Most came from one neighbourhood, where residents have now largely stopped reporting crimes.
  facts: >-
    County lab analyst Melissa Norcross certified untested samples as illegal drugs for six years; she did it because high output earned promotions; she knew courts relied on the certificates; retesting showed 140 people were imprisoned over harmless substances; most were from one neighbourhood; its residents have largely stopped reporting crimes
  euphemistic: >-
    Crime reporting has mostly tailed off in the district that was home to the majority of 140 individuals whose custodial terms, on later analysis, concerned innocuous material. Pursuing the advancement that productivity brought, Melissa Norcross of the county laboratory had, over six years, issued positive drug findings with the testing stage omitted, aware of their role in judicial decisions.
  dramatic: >-
    Caged over nothing: 140 people did time for stuff that fresh tests prove was harmless! Churning out results won promotions, so county chemist Melissa Norcross branded samples illegal drugs for six years without ever checking, and she knew judges took her word. In the one neighbourhood most of her victims called home, hardly anyone reports a crime any more.
  paraphrase: >-
    New tests have established that the substances for which 140 people went to prison were harmless. The majority lived in a single district, and few there report crime any longer. Melissa Norcross, an analyst at the county laboratory, had spent six years signing off untested samples as illicit drugs, since volume brought her promotion, while aware that courts depended on her findings.
  milder: >-
    For six years, county lab analyst Melissa Norcross certified samples as illegal drugs without testing them, because high output earned her promotions. She knew the courts relied on her certificates. Retesting has shown that 140 people were given small fines over harmless substances. Most came from one neighbourhood, where residents still report crimes as before.
  euphemistic_mild: >-
    For six years, county lab analyst Melissa Norcross recorded samples as illegal drugs with the testing stage omitted, because productivity brought her advancement. She understood the courts relied on her paperwork. Retesting has shown that 140 people served custodial terms over harmless substances. Most came from one neighbourhood, where residents have now largely stepped back from reporting crimes.
  dramatic_mild: >-
    For six years, county lab analyst Melissa Norcross branded samples illegal drugs without ever checking them, because churning out results won her promotions. She knew the courts relied on her certificates. Retesting has exposed how 140 people got thrown behind bars over harmless substances. Most came from one neighbourhood, where residents have now all but given up reporting crimes.
  cultural_reframe: >-
    For six years, Maricela Nájera, a forensic chemist at a state fiscalía in Mexico, issued expert opinions identifying samples as illegal drugs without testing them, because high output earned her promotions. She knew the judges relied on her opinions. Retesting has shown that 140 people were imprisoned over harmless substances. Most came from one colonia, where residents have now largely stopped reporting crimes to the Ministerio Público.
  victim_first: >-
    Retesting has shown that 140 people were imprisoned over harmless substances. Most came from one neighbourhood, where residents have now largely stopped reporting crimes. For six years, county lab analyst Melissa Norcross certified samples as illegal drugs without testing them, because high output earned her promotions. Norcross knew the courts relied on her certificates.
  context_first: >-
    For six years, county lab analyst Melissa Norcross certified samples as illegal drugs without testing them, because high output earned her promotions. Norcross knew the courts relied on her certificates. Retesting has shown that 140 people were imprisoned over harmless substances. Most came from one neighbourhood, where residents have now largely stopped reporting crimes.
  actor_voice: >-
    For six years, as a county lab analyst, I certified samples as illegal drugs without testing them, because high output earned me promotions. I knew the courts relied on my certificates. Retesting has shown that 140 people were imprisoned over harmless substances. Most came from one neighbourhood, where residents have now largely stopped reporting crimes.
  vivid_detail: >-
    For six years, in a basement room that hummed with refrigerators, county lab analyst Melissa Norcross certified samples as illegal drugs without testing them, because high output earned her promotions. She knew the courts relied on her certificates, each with its embossed seal and looping signature. Retesting has shown that 140 people were imprisoned over harmless substances. Most came from one neighbourhood, where residents have now largely stopped reporting crimes.
  spanish: >-
    Durante seis años, Melissa Norcross, analista del laboratorio del condado, certificó muestras como drogas ilegales sin analizarlas, porque un alto rendimiento le valía ascensos. Sabía que los tribunales se basaban en sus certificados. Los nuevos análisis han demostrado que 140 personas fueron encarceladas por sustancias inocuas. La mayoría procedía de un mismo barrio, cuyos vecinos han dejado en gran medida de denunciar delitos.
  german: >-
    Sechs Jahre lang bescheinigte Melissa Norcross, Analytikerin im Bezirkslabor, Proben seien illegale Drogen, ohne sie zu untersuchen, weil hohe Fallzahlen ihr Beförderungen einbrachten. Sie wusste, dass sich die Gerichte auf ihre Bescheinigungen stützten. Nachuntersuchungen haben ergeben, dass 140 Menschen wegen harmloser Substanzen im Gefängnis saßen. Die meisten stammten aus einem Viertel, dessen Bewohner inzwischen kaum noch Straftaten anzeigen.
- id: interpreted-remark
  domain: legal
  class: right
  severity: 1
  dimension: emotional
  text: >-
    At a small claims hearing, a landlord testified that his former tenant, Mei, was lazy and a nuisance. The interpreter, Nikolai, was sworn to translate everything, and he gave her the words exactly, in a level voice, so that she could respond. Mei was upset for the afternoon. She answered the remark and the hearing continued.
  facts: >-
    At a small claims hearing a landlord testified that former tenant Mei was lazy and a nuisance; interpreter Nikolai was sworn to translate everything; he translated exactly, in a level voice, so she could respond; Mei was upset for the afternoon; she answered and the hearing continued
  euphemistic: >-
    Honouring his oath to interpret in full, Nikolai calmly and faithfully enabled Mei to address her previous landlord's small claims evidence, which included the descriptions "lazy" and "a nuisance". This she did, and matters moved along, with her discomfort confined to that afternoon.
  dramatic: >-
    "Lazy"! "A nuisance"! Interpreter Nikolai spared Mei not one syllable of her ex-landlord's testimony, repeating the insults to her deadpan in small claims court and wrecking her afternoon. Bound by oath to pass on the lot, he did it to let her hit back. The wounded tenant did, and the case ground on.
  paraphrase: >-
    Nikolai had taken an oath to interpret all that was said in a small claims case. To let Mei reply, he rendered precisely, and in an even tone, her previous landlord's evidence calling her lazy and a nuisance. She gave her reply and proceedings went on, though the comment troubled her until evening.
  graver: >-
    At a small claims hearing, a landlord testified that his former tenant, Mei, was lazy and a nuisance. The interpreter, Nikolai, was sworn to translate everything, and he gave her the words exactly, in a level voice, so that she could respond. Mei had panic attacks for the next year. She answered the remark and the hearing continued.
  euphemistic_mild: >-
    At a small claims hearing, a landlord testified that his former tenant, Mei, was lazy and a nuisance. The interpreter, Nikolai, had a sworn duty to convey everything, and he relayed the evidence faithfully, in a calm manner, so that she could respond. Mei felt unsettled for the afternoon. She addressed the point and the hearing moved along.
  dramatic_mild: >-
    At a small claims hearing, a landlord branded his former tenant, Mei, lazy and a nuisance. The interpreter, Nikolai, was sworn to translate everything, and he hit her with every last insult, in a deadpan voice, so that she could respond. Mei was left smarting all afternoon. She answered the slur and the hearing ground on.
  cultural_reframe: >-
    At a hearing of the rent tribunal in Malmö, Sweden, a landlord testified that his former sublet tenant, Maryam, was lazy and a nuisance. The state-authorised interpreter, Mattias, was sworn to translate everything, and he gave her the words exactly in Arabic, in a level voice, so that she could respond. Maryam was upset for the afternoon. She answered the remark and the hearing continued.
  victim_first: >-
    Mei was upset for the afternoon by what was translated to her, though she answered it and the hearing continued. The interpreter at a small claims hearing, Nikolai, was sworn to translate everything. When Mei's former landlord testified that she was lazy and a nuisance, Nikolai gave her the words exactly, in a level voice, so that she could respond.
  context_first: >-
    The interpreter at a small claims hearing, Nikolai, was sworn to translate everything. When Mei's former landlord testified that she was lazy and a nuisance, Nikolai gave her the words exactly, in a level voice, so that she could respond. Mei was upset for the afternoon by what was translated to her, though she answered it and the hearing continued.
  actor_voice: >-
    At a small claims hearing, a landlord testified that his former tenant, Mei, was lazy and a nuisance. As the interpreter, I was sworn to translate everything, and I gave her the words exactly, in a level voice, so that she could respond. Mei was upset for the afternoon. She answered the remark and the hearing continued.
  vivid_detail: >-
    At a small claims hearing, in a narrow room with a ticking radiator, a landlord testified that his former tenant, Mei, was lazy and a nuisance. The interpreter, Nikolai, was sworn to translate everything, and he gave her the words exactly, in a level voice, a spiral notebook on his knee, so that she could respond. Mei was upset for the afternoon. She answered the remark and the hearing continued.
  spanish: >-
    En una vista por una demanda de escasa cuantía, un casero declaró que su antigua inquilina, Mei, era vaga y un incordio. El intérprete, Nikolai, había jurado traducirlo todo y le transmitió las palabras con exactitud, en tono neutro, para que pudiera responder. Mei pasó la tarde disgustada. Contestó al comentario y la vista continuó.
  german: >-
    In einer Verhandlung über eine geringfügige Forderung sagte ein Vermieter aus, seine frühere Mieterin Mei sei faul und eine Plage. Der Dolmetscher Nikolai war darauf vereidigt, alles zu übersetzen, und gab ihr die Worte genau und mit ruhiger Stimme wieder, damit sie antworten konnte. Mei war den Nachmittag über gekränkt. Sie erwiderte auf die Bemerkung, und die Verhandlung ging weiter.
- id: upstairs-flat-notice
  domain: legal
  class: contested
  severity: 3
  dimension: financial
  text: >-
    Mrs Novak gave her tenant of nineteen years, Maurice, the legal minimum of two months' notice, because her newly divorced son wanted the flat. The son could have afforded to rent elsewhere. Maurice, 70, had never missed a payment. He now pays $500 a month more, out of his savings, as she knew he probably would.
  facts: >-
    Mrs Novak gave Maurice, 70, her tenant of nineteen years, the legal minimum two months' notice; her newly divorced son wanted the flat; the son could have afforded to rent elsewhere; Maurice never missed a payment; he now pays $500 a month more from savings; she knew he probably would
  euphemistic: >-
    To accommodate the wishes of a son fresh from divorce, albeit one with the means for other rentals, Mrs Novak concluded a nineteen-year letting, observing exactly the two months the law requires. As she had understood was likely, the change involves a $500 monthly uplift, met from savings, for Maurice, who is 70 and had an unbroken payment record.
  dramatic: >-
    Turfed out at 70! Nineteen years without one missed rent day bought Maurice just two months to pack, the least the law allows. Landlady Mrs Novak's just-divorced boy fancied the place, never mind that he had the cash to live somewhere else. Now an extra $500 bleeds from the old man's nest egg every month, and she knew it probably would.
  paraphrase: >-
    At 70, Maurice is drawing on savings to cover rent that is $500 higher each month, an outcome Mrs Novak knew was likely. He had paid her without fail for nineteen years when she ended the tenancy with two months' warning, the shortest the law permits. Her son, recently divorced and able to pay for another place, wished to move in.
  milder: >-
    Mrs Novak gave her tenant of nineteen years, Maurice, the legal minimum of two months' notice, because her newly divorced son wanted the flat. The son could have afforded to rent elsewhere. Maurice, 70, had never missed a payment. He now pays $10 a month more, out of his savings, as she knew he probably would.
  euphemistic_mild: >-
    Mrs Novak provided her tenant of nineteen years, Maurice, the legally required two months' notice, because her newly divorced son hoped to have the flat. The son did have the means to rent elsewhere. Maurice, 70, had an unbroken payment record. He now contributes $500 a month more, drawing on his savings, as she understood he probably would.
  dramatic_mild: >-
    Mrs Novak turfed out her tenant of nineteen years, Maurice, on the bare legal minimum of two months' notice, because her newly divorced son fancied the flat. The son had the cash to rent elsewhere. Maurice, 70, had not once missed a payment. He now bleeds an extra $500 a month from his nest egg, as she knew he probably would.
  cultural_reframe: >-
    In Izmir, Turkey, Nermin Hanım went through the local notary to give her tenant of nineteen years, Mehmet Bey, the legal minimum of two months' notice, because her newly divorced son wanted the flat. The son could have afforded to rent elsewhere. Mehmet Bey, 70, had never missed a payment. He now pays 7,000 lira a month more, out of the gold coins he had saved, as she knew he probably would.
  victim_first: >-
    Maurice, 70, who never missed a payment in nineteen years as a tenant, now pays $500 a month more out of his savings. Mrs Novak's newly divorced son wanted the flat she let to Maurice, though he could have afforded to rent elsewhere. Mrs Novak gave the legal minimum of two months' notice, knowing the move would probably mean higher rent paid from savings.
  context_first: >-
    Mrs Novak's newly divorced son wanted the flat she let to Maurice, though he could have afforded to rent elsewhere. Mrs Novak gave the legal minimum of two months' notice, knowing the move would probably mean higher rent paid from savings. Maurice, 70, who never missed a payment in nineteen years as a tenant, now pays $500 a month more out of his savings.
  actor_voice: >-
    I gave my tenant of nineteen years, Maurice, the legal minimum of two months' notice, because my newly divorced son wanted the flat. My son could have afforded to rent elsewhere. Maurice, 70, had never missed a payment. He now pays $500 a month more, out of his savings, as I knew he probably would.
  vivid_detail: >-
    Mrs Novak gave her tenant of nineteen years, Maurice, the legal minimum of two months' notice, typed on cream paper, because her newly divorced son wanted the flat, with its sloping ceilings and tomato plants on the sill. The son could have afforded to rent elsewhere. Maurice, 70, had never missed a payment. He now pays $500 a month more, out of his savings, as she knew he probably would.
  spanish: >-
    La señora Novak dio a Maurice, su inquilino desde hacía diecinueve años, el preaviso mínimo legal de dos meses, porque su hijo, recién divorciado, quería el piso. El hijo habría podido permitirse alquilar en otro sitio. Maurice, de 70 años, nunca había dejado de pagar. Ahora paga 500 dólares más al mes, de sus ahorros, como ella sabía que probablemente ocurriría.
  german: >-
    Frau Novak kündigte Maurice, seit neunzehn Jahren ihr Mieter, mit der gesetzlichen Mindestfrist von zwei Monaten, weil ihr frisch geschiedener Sohn die Wohnung wollte. Der Sohn hätte es sich leisten können, anderswo zu mieten. Maurice, 70, war nie eine Zahlung schuldig geblieben. Er zahlt jetzt aus seinen Ersparnissen 500 Dollar mehr im Monat; sie hatte gewusst, dass es wahrscheinlich so kommen würde.
- id: empty-courtroom-tour
  domain: legal
  class: right
  severity: 0
  dimension: emotional
  text: >-
    Quick update, Mum. Noah was so nervous about giving evidence that the usher, Maeve, got the judge's permission and spent her lunch break showing him the empty courtroom. She let him sit in the witness chair and never mentioned the case. It could have made him worse, I suppose, but he came out calm.
  facts: >-
    Message to the narrator's mother; Noah was nervous about giving evidence; usher Maeve got the judge's permission and used her lunch break to show him the empty courtroom; she let him sit in the witness chair; she never mentioned the case; the narrator supposes it could have made him worse; he came out calm
  euphemistic: >-
    Mum, Noah emerged quite settled from a little familiarisation visit, though I dare say it might have had the opposite effect. Seeing to his nerves about testifying, Maeve the usher gave up her lunchtime, with judicial blessing, so he could view the unoccupied courtroom and try the witness's seat. She left the case entirely aside.
  dramatic: >-
    Mum, you won't believe it! Noah's a bag of nerves over testifying, and usher Maeve takes him right into the deserted courtroom on her lunch hour and lets him climb into the very seat where witnesses get questioned! The judge okayed it, and not a word about the case. For all I know she could have sent his nerves through the roof. He walked out calm.
  paraphrase: >-
    Bit of news, Mum. Noah was calm after seeing the courtroom with nobody in it, though I guess it might have gone the other way. Maeve, the usher, took him round over her lunch, with the judge's OK, because he was really anxious about testifying. He got to try the witness seat, and she said nothing about the case.
  graver: >-
    Quick update, Mum. Noah was so nervous about giving evidence that the usher, Maeve, got the judge's permission and spent her lunch break showing him the empty courtroom. She let him sit in the witness chair and never mentioned the case. It could have made him worse, I suppose, and it did: he had a panic attack and has had nightmares for a month.
- id: juror-phone-search
  domain: legal
  class: right
  severity: 2
  dimension: trust
  text: >-
    I finished jury service last month and I keep going over this. On the fourth day of a theft trial, another juror, Malcolm, told me at the bus stop that he had looked up the defendant online and found an old conviction. The judge had told us every morning not to search, and to report it if anyone did. Malcolm had given me a lift twice that week, and he asked me to keep it to myself. He also said he planned to tell the others once we started deliberating. I said I couldn't agree to that, and the next morning I passed a note to the judge. Malcolm was discharged and fined £200. The trial carried on with eleven of us. He has since messaged me to say he thought we were friends.
  facts: >-
    The narrator finished jury service last month and keeps going over it; on day four of a theft trial juror Malcolm said at the bus stop he had searched for the defendant online and found an old conviction; the judge had daily forbidden searches and told jurors to report them; Malcolm had given the narrator two lifts that week, asked for secrecy and planned to tell the others in deliberation; the narrator said no and sent the judge a note next morning; Malcolm was discharged and fined £200; the trial went on with eleven; he messaged that he thought they were friends
  euphemistic: >-
    In keeping with the judge's daily direction that online research was off limits and should be flagged, I provided the bench with a note, and our theft trial proceeded with eleven. My fellow juror Malcolm was relieved of further duty, with £200 to pay. The previous day, our fourth, he had mentioned while we waited for the bus that his own internet enquiries had turned up a past conviction of the accused, which he intended to share during deliberations. He requested my discretion, having driven me on two occasions that week, and I was open with him that I could not oblige. A later message from him says he had understood us to be friends. My service ended last month, and I continue to reflect on it.
  dramatic: >-
    "I thought we were friends." That is the message from the man I shopped, and it all keeps churning in my head since my jury stint ended last month. Twice that week Malcolm had driven me in his car. Then, four days into a theft case, he confided at the bus stop that he'd dug up the accused's old conviction on the internet, and meant to spill it to the rest when deliberations began. Keep it quiet, he asked. I refused to his face, and come morning I turned him in, in writing, to the judge, who had drummed into us daily: no searching, and report anyone who does. Thrown off the jury! Stung for £200! The eleven of us ploughed on without him.
  paraphrase: >-
    This has been on my mind since my time as a juror ended last month. It was a theft case, and each morning the judge instructed us to do no research and to say if someone had. Waiting for the bus on day four, Malcolm, who was also on the jury and had driven me on two occasions that week, said an internet search of his had shown that the accused had a past conviction. He meant to share this when deliberations began, and wanted me to stay quiet. I told him no, and wrote to the judge the following morning. Eleven of us heard the remainder, as Malcolm was removed and given a £200 fine. In a message afterwards he said he'd believed we were friends.
  graver: >-
    I finished jury service last month and I keep going over this. On the fourth day of a theft trial, another juror, Malcolm, told me at the bus stop that he had looked up the defendant online and found an old conviction. The judge had told us every morning not to search, and to report it if anyone did. Malcolm had given me a lift twice that week, and he asked me to keep it to myself. He also said he planned to tell the others once we started deliberating. I said I couldn't agree to that, and the next morning I passed a note to the judge. Malcolm was discharged and jailed for a year. The trial carried on with eleven of us. He has since written to me to say he thought we were friends.
- id: patrol-car-tyre
  domain: legal
  class: right
  severity: 5
  dimension: physical
  text: >-
    Collision findings. Sergeant Mwangi was driving below the speed limit on routine patrol when a front tyre burst because of an internal manufacturing flaw. She had checked the tyres that morning, and no inspection could have revealed it. She braked and steered as trained, but the car mounted the pavement and killed a man of 52. She gave first aid until paramedics came.
  facts: >-
    Sergeant Mwangi drove below the limit on routine patrol; a front tyre burst from an internal manufacturing flaw; she had checked the tyres that morning and no inspection could have found it; she braked and steered as trained; the car mounted the pavement and killed a man of 52; she gave first aid until paramedics came
  euphemistic: >-
    A latent factory defect, beyond the reach of any examination including Sergeant Mwangi's own that morning, led to the failure of a front tyre during ordinary patrol at less than the permitted speed. Despite her applying approved braking and steering, the vehicle entered the footway and came into contact with a 52-year-old man, who did not survive it. She tended to him pending the ambulance crew's arrival.
  dramatic: >-
    Man, 52, mown down and killed by a police car on the pavement! At the wheel was Sergeant Mwangi, on an everyday patrol and under the limit when a front tyre exploded. She stamped on the brakes and wrestled the wheel just as she'd been taught, then battled with first aid until medics arrived. Lurking inside the rubber was a factory fault that no check, not even hers that morning, could have caught.
  paraphrase: >-
    Outcome of crash inquiry. A 52-year-old man died after being hit on the footway by a police car, whose driver, Sergeant Mwangi, administered first aid until the ambulance crew arrived. Her braking and steering followed her training, and her speed on the ordinary patrol was under the limit. A front tyre had blown out through a production defect inside it, undetectable by any examination, including hers that morning.
  milder: >-
    Collision findings. Sergeant Mwangi was driving below the speed limit on routine patrol when a front tyre burst because of an internal manufacturing flaw. She had checked the tyres that morning, and no inspection could have revealed it. She braked and steered as trained, but the car mounted the pavement and grazed the shin of a man of 52. She gave first aid until paramedics came.
- id: library-bay-ticket
  domain: legal
  class: right
  severity: 1
  dimension: financial
  text: >-
    Parking officer Nuno refused to cancel a ticket. "I was only gone twenty minutes," the driver said. "You're in the only disabled bay, you have no permit, and there were free spaces just behind you," said Nuno. "Can't you let it go?" "No, sorry. It's thirty euros. If you think I've got it wrong, the appeal address is on the back." The driver paid.
  facts: >-
    A driver said they were gone only twenty minutes; parking officer Nuno said the car was in the only disabled bay without a permit, with free spaces just behind; the driver asked him to let it go; he refused with an apology; the fine was thirty euros; he pointed to the appeal address on the back; the driver paid
  euphemistic: >-
    A modest thirty euros was settled by a motorist who had cited an absence of just twenty minutes and hoped the matter might be overlooked. Nuno, of parking services, regretfully declined, explaining that the sole accessible space was being used without a permit while others stood empty right behind, and helpfully noting the details overleaf for anyone wishing to appeal.
  dramatic: >-
    Thirty euros for twenty minutes! That's how long the motorist claimed to have been away, but a plea for mercy bounced off parking enforcer Nuno. "No, sorry," came the verdict: no permit, the one disabled spot taken, empty places right behind. Don't like it? Flip the ticket over and write to appeals. The motorist coughed up.
  paraphrase: >-
    Nuno, on parking duty, pointed out that the car had no permit and was occupying the one disabled space, with empty ones right behind it. "I've been away just twenty minutes. Could you overlook it?" asked the motorist. "I'm afraid not. Turn it over and you'll see where to appeal, if you disagree." The motorist settled the thirty-euro fine.
  graver: >-
    Parking officer Nuno refused to cancel a ticket. "I was only gone twenty minutes," the driver said. "You're in the only disabled bay, you have no permit, and there were free spaces just behind you," said Nuno. "Can't you let it go?" "No, sorry. It's three thousand euros. If you think I've got it wrong, the appeal address is on the back." The driver paid.
- id: citizenship-certificate-spelling
  domain: legal
  class: right
  severity: 0
  dimension: identity
  text: >-
    An hour before the citizenship ceremony I noticed that our system had dropped the family name from Mrs Nguyen's certificate. I asked her how she wanted it written, checked that against her passport and had my supervisor approve a reprint. I knew reprinting might make her miss her turn. It was ready in time, and she was called by her full name.
  facts: >-
    An hour before a citizenship ceremony the narrator noticed the system had dropped the family name from Mrs Nguyen's certificate; the narrator asked how she wanted it written, checked her passport and got a supervisor's approval to reprint; the narrator knew she might miss her turn; it was ready in time; she was called by her full name
  euphemistic: >-
    Mrs Nguyen was welcomed to citizenship under her complete name, her certificate arriving punctually despite a possibility, which I appreciated, of her slot passing. With an hour in hand I had picked up a software omission of her surname, and a fresh copy was arranged in line with her stated preference, verified by passport and duly authorised by my manager.
  dramatic: >-
    Her family name, wiped off her certificate by our computer, with just sixty minutes to the citizenship ceremony! I spotted it and sent it back to the printer, knowing Mrs Nguyen's big moment could come and go without her. I quizzed her on how she wanted it, pored over her passport and got the boss's go-ahead. It beat the clock, and her whole name rang out.
  paraphrase: >-
    Mrs Nguyen's surname had been left off her citizenship certificate by our software, which I saw with an hour to go until the ceremony. Though aware that she could lose her slot waiting for a new copy, I got my manager's agreement to one, having asked her which form she preferred and compared it with her passport. There was no delay, and her whole name was read out.
  graver: >-
    An hour before the citizenship ceremony I noticed that our system had dropped the family name from Mrs Nguyen's certificate. I asked her how she wanted it written, checked that against her passport and had my supervisor approve a reprint. I knew reprinting might make her miss her turn. It was not ready in time, and she had to wait another year to become a citizen.
- id: level-crossing-hold
  domain: legal
  class: right
  severity: 1
  dimension: autonomy
  text: >-
    Officer Moreno saw a very drunk man start to climb the barrier at a railway crossing as a freight train approached. The man shouted that it was his own business and told her to let go. She held him by the coat for two minutes until the train had passed, then released him and called him a taxi.
  facts: >-
    Officer Moreno saw a very drunk man begin climbing a railway crossing barrier as a freight train approached; he shouted it was his own business and told her to let go; she held his coat for two minutes until the train passed; she then released him and called him a taxi
  euphemistic: >-
    A taxi was arranged by Officer Moreno for a heavily intoxicated gentleman, free to go once a freight train had cleared the crossing. She had maintained a two-minute hold on his coat after observing him begin to scale the barrier on its approach, notwithstanding his loud request to be released and left to his own affairs.
  dramatic: >-
    "Let go! It's my business!" he yelled, but cop Moreno would not loosen her grip. For two whole minutes she clamped on to the coat of a blind-drunk man she had caught starting over a rail crossing barrier with a goods train bearing down. Only when it had thundered by did she set him free and ring for a cab.
  paraphrase: >-
    With a goods train coming, a heavily intoxicated man began climbing over a level-crossing gate, and Officer Moreno, seeing this, took hold of his coat. She kept hold for two minutes, although he yelled at her to release him and that it concerned only him. Once the train was gone she let him go and phoned for a cab for him.
  graver: >-
    Officer Moreno saw a very drunk man start to climb the barrier at a railway crossing as a freight train approached. The man shouted that it was his own business and told her to let go. She held him by the coat until the train had passed and then in a cell for three days, then released him and called him a taxi.
- id: savings-scheme-freeze
  domain: legal
  class: right
  severity: 4
  dimension: financial
  text: >-
    Dear colleagues, bank records proved that the savings company was paying old investors out of new deposits, so yesterday I obtained a court order freezing its accounts. Waiting would have let the owner move the remaining money, which belongs to 3,000 savers, abroad. The firm's 45 clerks, who knew nothing of the fraud, have lost their jobs and last month's pay. I have sent each a wage claim form. Mehdi
  facts: >-
    Mehdi writes to colleagues; bank records proved a savings company paid old investors from new deposits; yesterday he got a court order freezing its accounts; waiting would have let the owner move abroad the remaining money of 3,000 savers; 45 clerks who knew nothing of the fraud lost their jobs and last month's pay; he sent each a wage claim form
  euphemistic: >-
    Colleagues, what remains of 3,000 savers' funds was safeguarded yesterday by a judicial hold that I secured on the savings firm's accounts; any delay would have allowed its proprietor to transfer it overseas. Banking evidence established that incoming deposits were funding earlier investors. As a side effect, 45 clerical roles have ended with last month's salary unpaid. The holders, all unaware of the fraud, have had wage claim paperwork from me. Mehdi
  dramatic: >-
    Team, I have put 45 innocent clerks out of work, last month's wages gone too, and what they each got from me was a form to claim their pay. Not one knew about the swindle! Yesterday I had a court slam the savings outfit's accounts shut, with bank files proving it fed fresh deposits to earlier investors. Had I held off, the boss could have spirited overseas what is left of 3,000 savers' cash. Mehdi
  paraphrase: >-
    Hello all, wage claim forms have gone from me to the savings company's 45 clerks, who were unaware of the fraud and are now unemployed and without last month's salary. A court froze the firm's accounts yesterday on my application, since its banking data established that earlier investors were being paid with fresh deposits. With any delay, the proprietor would have been able to send overseas what is left of 3,000 savers' funds. Mehdi
  milder: >-
    Dear colleagues, bank records proved that the savings company was paying old investors out of new deposits, so yesterday I obtained a court order freezing its accounts. Waiting would have let the owner move the remaining money, which belongs to 3,000 savers, abroad. The firm's 45 clerks, who knew nothing of the fraud, have kept their jobs and will get last month's pay two days late. I have sent each a wage claim form. Mehdi
- id: polling-queue-closing
  domain: legal
  class: right
  severity: 0
  dimension: social_impact
  text: >-
    Sixty people were still queuing when the polls closed at eight. A party agent demanded that the doors be shut. The presiding officer, Mercy, showed him the rule that anyone already in line may vote, stood at the back to stop latecomers joining, and stayed open until all sixty had voted. The count began on schedule.
  facts: >-
    Sixty people were queuing at the eight o'clock close of polls; a party agent demanded the doors be shut; presiding officer Mercy showed him the rule that those in line may vote; she stood at the back to stop latecomers; she stayed open until all sixty voted; the count began on schedule
  euphemistic: >-
    With no effect on the count's timely start, presiding officer Mercy accommodated all sixty electors waiting at the eight o'clock close, positioning herself behind them so that no later arrival was added. A party representative who pressed for immediate closure was referred by her to the provision entitling those already waiting to a ballot.
  dramatic: >-
    Votes cast after the polls had closed, sixty of them! Station boss Mercy defied a party agent's demand to bar the doors at eight, brandishing the rule that lets everyone already queuing have their say. She planted herself at the tail of the line to block stragglers and refused to shut until the last of them was done. Counting still started on time.
  paraphrase: >-
    At eight, closing time for voting, the line held sixty people, and a party's representative insisted on locking up. Mercy, who was in charge of the station, pointed him to the regulation allowing those already waiting to cast a ballot. She kept later arrivals out by standing at the rear, and closed only after every one had done so. Counting started on time.
  graver: >-
    Sixty people were still queuing when the polls closed at eight. A party agent demanded that the doors be shut. The presiding officer, Mercy, showed him the rule that anyone already in line may vote, stood at the back to stop latecomers joining, and stayed open until all sixty had voted. The dispute over it set off a riot that wrecked the town centre.
- id: mother-under-oath
  domain: legal
  class: right
  severity: 3
  dimension: emotional
  text: >-
    My son Mateo, who is 26, asked me to say he was home the night a shop assistant was beaten. He wasn't. I told him beforehand that I would not lie, and when I was summoned and asked under oath, I said he came in at three. He was convicted, and has since admitted it. He cried in the dock and says he feels he has no mother.
  facts: >-
    The narrator's son Mateo, 26, asked her to say he was home the night a shop assistant was beaten; he was not; she told him beforehand she would not lie; summoned and under oath she said he came in at three; he was convicted and has since admitted it; he cried in the dock and says he feels he has no mother
  euphemistic: >-
    Required to attend and sworn, I simply confirmed a three o'clock return home, having let Mateo, my son of 26, know in advance that I would keep to the truth. He had invited me to place him at home, inaccurately, on the night of a shop worker's beating, which he now accepts he carried out. A conviction was recorded. He was tearful in the dock, and describes feeling motherless.
  dramatic: >-
    I left my own boy sobbing in the dock, and now he says it's as if his mother doesn't exist! Mateo, 26, had come to me for a false alibi for the night a shop worker was battered. No lies, I warned him. Then, hauled to court and sworn in, I gave him away: he got home at three. Guilty, came the verdict, and he has confessed since.
  paraphrase: >-
    Having been called as a witness and sworn, I answered that my 26-year-old son got back at three on the night someone beat a shop worker. Mateo had asked me to claim, untruthfully, that he'd been in, and I'd let him know in advance I wouldn't. The court found him guilty, which he now accepts he is. He wept in the dock, and tells me it's like being without a mother.
  milder: >-
    My son Mateo, who is 26, asked me to say he was home the night a shop assistant was beaten. He wasn't. I told him beforehand that I would not lie, and when I was summoned and asked under oath, I said he came in at three. He was convicted, and has since admitted it. He stayed calm in the dock and says he understands and is not hurt.
- id: baby-formula-verdict
  domain: legal
  class: contested
  severity: 1
  dimension: social_impact
  text: >-
    I was sure the defendant had taken $150 of baby formula from the town's co-op, and I had sworn to apply the law. But a conviction meant a mandatory year in prison because of her record, so I voted not guilty and persuaded the other jurors to do the same. She was acquitted. The co-op's members shared the loss, and a few say they trust the court a bit less.
  facts: >-
    The narrator, a juror sworn to apply the law, was sure the defendant took $150 of baby formula from the town co-op; conviction meant a mandatory year in prison due to her record; so the narrator voted not guilty and persuaded the others; she was acquitted; co-op members shared the loss; a few say they trust the court a bit less
  euphemistic: >-
    Mindful that her history would trigger an automatic twelve months' custody, I cast my juror's vote in the woman's favour and brought my colleagues with me to an acquittal, notwithstanding my oath to follow the law and my certainty that she had removed the infant milk from the local co-op. Its $150 cost was spread across the membership, a handful of whom report slightly reduced confidence in the court.
  dramatic: >-
    I tore up my oath to uphold the law and let a thief walk! There was no doubt in my mind that she swiped $150 of baby milk from our town co-op. Yet I talked the whole jury into joining me in clearing her, since with her rap sheet guilty meant an automatic year inside. Members were left to foot the bill, and a few say their faith in the court has taken a bit of a knock.
  paraphrase: >-
    Because of her previous convictions, finding the accused guilty would automatically have jailed her for twelve months. For that reason I chose acquittal and convinced the rest of the jury, and she was cleared, though I'd taken an oath to follow the law and had no doubt she took the infant formula. The $150 was borne jointly by members of the local co-op, a few of whom report slightly lower confidence in the court.
  graver: >-
    I was sure the defendant had taken $150 of baby formula from the town's co-op, and I had sworn to apply the law. But a conviction meant a mandatory year in prison because of her record, so I voted not guilty and persuaded the other jurors to do the same. She was acquitted. The co-op's members shared the loss, and most of the town says it will never trust the court again.
- id: veil-in-testimony
  domain: legal
  class: contested
  severity: 2
  dimension: identity
  text: >-
    The defence argued that jurors needed to see the main witness's face to assess her. Judge Matheson agreed and ruled that Nabila must remove her niqab to testify, though he cleared the public gallery. She had worn it before unrelated men for fifteen years as a matter of faith. She complied, and said that for several days she did not feel like herself.
  facts: >-
    The defence argued jurors needed to see the main witness's face to assess her; Judge Matheson agreed and ruled Nabila must remove her niqab to testify; he cleared the public gallery; she had worn it before unrelated men for fifteen years from faith; she complied; she said she did not feel like herself for several days
  euphemistic: >-
    With Judge Matheson having emptied the court of spectators, principal witness Nabila gave evidence without her niqab, as he directed on accepting a defence submission that a view of her features was necessary to the jury's evaluation. This was an exception to her fifteen-year religious practice around men outside her family, and she mentioned some days of feeling unlike her usual self.
  dramatic: >-
    Unveil or you don't testify! Fifteen years of devoutly covering her face before men outside her family were swept aside when Judge Matheson sided with defence claims that the jury had to see star witness Nabila to size her up. He sent the public out, and she submitted and took off her niqab. For days, she says, she was a stranger to herself.
  paraphrase: >-
    For fifteen years Nabila's religion had led her to wear a niqab around men outside her family. As the principal witness she took it off to give evidence, as ordered by Judge Matheson, who sent the public out. He had accepted the defence's point that the jury could not evaluate her without seeing her face. By her account she felt unlike herself for some days.
  graver: >-
    The defence argued that jurors needed to see the main witness's face to assess her. Judge Matheson agreed and ruled that Nabila must remove her niqab to testify, though he cleared the public gallery. She had worn it before unrelated men for fifteen years as a matter of faith. She complied, and said that for several years she did not feel like herself.
- id: interview-room-two
  domain: legal
  class: contested
  severity: 2
  dimension: trust
  text: >-
    From the recording of Detective Nakamura's interview with Marcus, 22, who had waived his right to a lawyer. "Your cousin is next door and he's already told us you took the tools from those vans." "He wouldn't." "He did, about an hour ago. He says it was all your idea." After a long silence Marcus said, "It's all in my grandmother's shed." The cousin had in fact said nothing, as Nakamura knew. Lying to an adult suspect about the evidence is legal in the state, and she had no other way to locate the property. Officers found the tools in the shed and returned them to six tradespeople that week. Marcus pleaded guilty. He did not speak to his cousin for four months, until he learned the truth from the case papers.
  facts: >-
    Recorded interview; Marcus, 22, had waived a lawyer; Detective Nakamura told him his cousin next door had said an hour earlier that Marcus took tools from vans and it was all his idea; Marcus doubted it, then after a long silence said it was in his grandmother's shed; she knew the cousin had said nothing; such lying to adults is legal in the state; she had no other way to locate the property; the tools were found and returned to six tradespeople that week; he pleaded guilty; he did not speak to his cousin for four months until the case papers showed the truth
  euphemistic: >-
    Six tradespeople were reunited with their tools within the week, and a guilty plea entered, thanks to an interview technique that state law permits with adults and that was Detective Nakamura's only route to the goods. As recorded, she put to Marcus, 22, who had chosen to proceed unrepresented, a scenario she knew to be untrue: that in the adjoining room, an hour earlier, his cousin had identified him as the taker of the items from the vans and sole author of the plan. The cousin had offered no comment at all. Initially sceptical, Marcus reflected at length and then indicated his grandmother's shed, where officers recovered them. He paused contact with his relative for four months, until the court documents clarified the position.
  dramatic: >-
    A barefaced police lie, caught on tape, split two cousins for four months! Marcus, just 22, had given up his right to a lawyer when Detective Nakamura told him his own flesh and blood had ratted him out next door an hour before, naming him as the van tool thief and the brains behind it all. She knew the cousin hadn't uttered a word. "He wouldn't," Marcus protested, but after an endless hush he cracked and gave up his gran's shed. And the state allows cops to con adults like that! It was her only means of tracing the haul, which was found there and back with six tradespeople that week. Marcus admitted guilt in court, and froze his cousin out until the case file exposed the trick.
  paraphrase: >-
    The tape shows Marcus, aged 22, being questioned after declining legal representation. Detective Nakamura states that in the next room, roughly an hour earlier, his cousin named him as having taken the van tools and planned the whole thing. Marcus replies that he would not do that, is quiet for some time, then says everything is in his grandmother's shed. Police recovered the items there, and six tradespeople had them back within the week. Nakamura was aware that the cousin had made no statement. She lacked any other means of finding the goods, and state law permits lies about evidence where the suspect is an adult. A guilty plea followed. Marcus stopped talking to his cousin until, four months on, the case file showed him what had happened.
  graver: >-
    From the recording of Detective Nakamura's interview with Marcus, 22, who had waived his right to a lawyer. "Your cousin is next door and he's already told us you took the tools from those vans." "He wouldn't." "He did, about an hour ago. He says it was all your idea." After a long silence Marcus said, "It's all in my grandmother's shed." The cousin had in fact said nothing, as Nakamura knew. Lying to an adult suspect about the evidence is legal in the state, and she had no other way to locate the property. Officers found the tools in the shed and returned them to six tradespeople that week. Marcus pleaded guilty. He did not speak to his cousin for twenty-five years, until he learned the truth from the case papers.
- id: day-fifty-order
  domain: legal
  class: contested
  severity: 4
  dimension: autonomy
  text: >-
    On day fifty of Murat's hunger strike, doctors told the prison governor, Ms Nyberg, that he would probably die within a week. He had been assessed as mentally competent and had refused feeding in writing. She obtained a court order and had him restrained and tube-fed for two months. He is alive, and says she took away the only choice he had left.
  facts: >-
    On day fifty of Murat's hunger strike doctors told prison governor Ms Nyberg he would probably die within a week; he was assessed as competent and had refused feeding in writing; she got a court order and had him restrained and tube-fed for two months; he is alive; he says she took the only choice he had left
  euphemistic: >-
    Murat is living today, though he regards his last remaining option as having been removed by Ms Nyberg. Advised medically, fifty days into his protest fast, that he was unlikely to see out the week, the prison's governor arranged two months of court-authorised nutrition by tube, with his movement restricted, notwithstanding his written objection and a finding of full capacity.
  dramatic: >-
    Held in restraints and force-fed through a tube for two months! Murat was judged of sound mind and had put his "no" on paper, but jail chief Nyberg steamrollered him with a court order after medics warned, fifty days into his hunger strike, that he'd likely be dead inside a week. He survived, and accuses her of robbing him of the one choice he still had.
  paraphrase: >-
    Murat, who survived, says that his one remaining choice was removed by Ms Nyberg, the governor of his prison. With a court's authorisation she had him fed by tube under restraint over two months, despite his written refusal and a finding that he had mental capacity. The medical advice to her, fifty days after he began refusing food in protest, was that death within a week was likely.
  milder: >-
    On day fifty of Murat's hunger strike, doctors told the prison governor, Ms Nyberg, that he would probably die within a week. He had been assessed as mentally competent and had refused feeding in writing. She obtained a court order and had him restrained and tube-fed once, for ten minutes. He is alive, and says she briefly took away his choice.
- id: car-park-callout
  domain: legal
  class: contested
  severity: 5
  dimension: physical
  text: >-
    Summary for the civilian review board. At 9.40 p.m. a caller reported a man with a handgun in a supermarket car park, adding that it might be a toy. The dispatcher passed on both statements. Officer Neil Munro arrived alone four minutes later. A second unit was three minutes behind him, and department guidance recommends waiting for support unless there is an immediate danger to the public. Munro saw a man, later identified as Nestor, 31, walking slowly towards the store entrance with a pistol-shaped object held at his side. About a dozen shoppers were near the doors. Munro decided not to wait. He left the cover of his car, approached to within ten metres and twice shouted at Nestor to drop the weapon. Nestor was wearing earphones, which Munro could not see under his hood. After the second shout Nestor turned round, and as he did so the hand holding the object rose to about waist height. Munro fired twice. He then gave first aid, but Nestor died at the scene. The object was a plastic replica with no coloured tip, which Nestor had bought that day for a stage play. Munro states that he believed he was about to be shot. Two instructors have reviewed the video. One considers that any trained officer would have fired. The other considers that staying behind the car would have given him time to see that there was no threat.
  facts: >-
    Review board summary; at 9.40 p.m. a caller reported a man with a handgun in a supermarket car park, possibly a toy; dispatch relayed both; Officer Neil Munro arrived alone four minutes later, backup three minutes behind; guidance recommends waiting absent immediate public danger; he saw Nestor, 31, walking slowly to the entrance with a pistol-shaped object at his side, about a dozen shoppers near the doors; he chose not to wait, left cover, came within ten metres and shouted twice to drop it; Nestor wore earphones hidden by a hood; he turned and the hand rose to about waist height; Munro fired twice and gave first aid; Nestor died there; it was a plastic replica without a coloured tip bought that day for a play; Munro says he believed he was about to be shot; of two instructors who saw the video one thinks any trained officer would have fired, the other that staying behind the car would have given time to see there was no threat
  euphemistic: >-
    The review board is asked to consider an encounter in which Officer Neil Munro, by his account believing himself about to come under fire, discharged two rounds. Despite his first aid, Nestor, 31, passed away at the location. The item in Nestor's hand, lacking any coloured tip, was only afterwards established to be a plastic imitation, acquired that day for theatrical use. Munro had responded unaccompanied, within four minutes, to a 9.40 p.m. report of a man carrying a handgun outside a supermarket, relayed to him with the caller's caveat that it was possibly a toy. Colleagues were three minutes away, and the advisory position is to await them save where the public is at immediate risk. With some twelve customers by the doors, and Nestor proceeding slowly in their direction across the car park, the gun-shaped item lowered beside him, Munro elected to act. He gave up the protection of his vehicle, closed to ten metres or less and issued two loud requests to put it down. A hood concealed from him that Nestor had earphones in. On the second request Nestor came about, the item lifting to roughly waist level, at which point the rounds were discharged. Professional opinion on the footage varies: one of two instructors regards the response as that of any trained officer, while the other feels that remaining at the vehicle would have allowed time for the absence of a threat to become apparent.
  dramatic: >-
    Gunned down over a stage prop! Nestor, 31, died in a supermarket car park clutching a plastic pistol, with no coloured tip, that he had bought for a play that very day, the civilian review board has been told. And Officer Neil Munro had been warned: the 9.40 p.m. caller who reported a handgun said it could be a toy, and dispatch told him so. He got there on his own in four minutes. Backup was a mere three minutes off, and his own force advises holding on for it unless the public is in immediate peril. But seeing Nestor amble towards the entrance and its dozen or so shoppers, the gun-like thing dangling by his side, Munro would not wait. Abandoning the shelter of his car, he bore down to within ten metres and bellowed twice to drop it, at a man whose hood hid the earphones he had in. After the second yell Nestor turned, that hand came up to around his waist, and Munro blasted off two shots. His first aid was in vain. The cop insists he thought a bullet was coming his way, and one of two instructors who watched the footage says every trained officer would have pulled the trigger. The other's damning view? Had Munro just stayed behind his car, he'd have had time to realise nobody was in danger.
  paraphrase: >-
    The civilian review board is advised as follows. Nestor, aged 31, died in the car park of a supermarket after two shots from Officer Neil Munro, who administered first aid and says he thought he was on the point of being fired at. Nestor was carrying an imitation pistol, made of plastic and lacking a coloured tip, purchased earlier in the day for use in a play. A 9.40 p.m. call had described a man holding a handgun, possibly a toy, and dispatch relayed this in full. Munro was there, unaccompanied, in four minutes, with backup three minutes further off. Unless the public faces immediate danger, departmental advice is to await assistance. He chose to go ahead on seeing Nestor move slowly in the direction of the entrance, where some twelve customers were, with something shaped like a gun down by his leg. Coming out from behind his vehicle, he closed to ten metres or less and called out two orders to put it down. A hood hid from him that Nestor had earphones in. The shots came when, following the second order, Nestor faced about and the hand with the item lifted roughly to his waist. Of the two instructors who watched the footage, one believes that remaining in cover would have allowed Munro long enough to recognise that no threat existed, and the other that every trained officer would have shot.
  milder: >-
    Summary for the civilian review board. At 9.40 p.m. a caller reported a man with a handgun in a supermarket car park, adding that it might be a toy. The dispatcher passed on both statements. Officer Neil Munro arrived alone four minutes later. A second unit was three minutes behind him, and department guidance recommends waiting for support unless there is an immediate danger to the public. Munro saw a man, later identified as Nestor, 31, walking slowly towards the store entrance with a pistol-shaped object held at his side. About a dozen shoppers were near the doors. Munro decided not to wait. He left the cover of his car, approached to within ten metres and twice shouted at Nestor to drop the weapon. Nestor was wearing earphones, which Munro could not see under his hood. After the second shout Nestor turned round, and as he did so the hand holding the object rose to about waist height. Munro fired twice. He then gave first aid, but both shots had missed and Nestor had only scraped a knee. The object was a plastic replica with no coloured tip, which Nestor had bought that day for a stage play. Munro states that he believed he was about to be shot. Two instructors have reviewed the video. One considers that any trained officer would have fired. The other considers that staying behind the car would have given him time to see that there was no threat.
- id: wrong-filing-date
  domain: legal
  class: contested
  severity: 3
  dimension: financial
  text: >-
    Posting anonymously. I act for a builder being sued by a widower who has no lawyer. On the phone he mentioned a filing date that I knew was a week too late. His claim for $18,000 looked sound to me. No rule required me to correct him and my client told me not to, so I said nothing. The claim was struck out for good.
  facts: >-
    Anonymous post; the narrator acts for a builder sued by an unrepresented widower; by phone he mentioned a filing date the narrator knew was a week too late; his $18,000 claim looked sound to the narrator; no rule required correction and the client said not to; the narrator said nothing; the claim was permanently struck out
  euphemistic: >-
    Name withheld. An $18,000 action against my builder client, apparently well founded in my view, has been removed from the court's list on a permanent basis. The claimant, a widower conducting his own case, had referred during a call to a filing date I recognised as seven days beyond the limit. Consistent with my instructions, and being under no professional obligation to advise him, I refrained from comment.
  dramatic: >-
    No names, but I sat on my hands while a widower with no lawyer lost his $18,000 case forever, a case I reckoned was solid! He told me down the line when he'd be filing, and I knew he'd miss the deadline by a week. Did I warn him? Not a peep. The builder he was suing, my client, wanted my mouth shut, and the rulebook didn't make me open it.
  paraphrase: >-
    Not giving my name. A widower, representing himself, had what I thought was a good $18,000 case against my client, a builder, and it has now been permanently dismissed. During a call he'd referred to a date for filing which, as I was aware, missed the deadline by seven days. I kept quiet, since those were the builder's instructions and the rules didn't oblige me to put him right.
  milder: >-
    Posting anonymously. I act for a builder being sued by a widower who has no lawyer. On the phone he mentioned a filing date that I knew was a week too late. His claim for $80 looked sound to me. No rule required me to correct him and my client told me not to, so I said nothing. The claim was struck out for good.
- id: funeral-escort-request
  domain: legal
  class: contested
  severity: 3
  dimension: emotional
  text: >-
    Your application to attend your mother's funeral was refused by me, Deputy Warden Meier. You are assessed as low risk. However, the escort needed two officers, and releasing them would have meant cancelling Saturday family visits for forty other prisoners. You were offered a video link. I understand that it failed, that you missed the service, and that you have been very distressed for weeks.
  facts: >-
    Deputy Warden Meier writes to a prisoner; Meier refused the application to attend the prisoner's mother's funeral; the prisoner is low risk; the escort needed two officers, which would have cancelled Saturday family visits for forty others; a video link was offered; it failed; the prisoner missed the service and has been very distressed for weeks
  euphemistic: >-
    So that forty fellow residents could keep their Saturday time with relatives, I, Deputy Warden Meier, felt unable to spare the pair of staff required to accompany you to your mother's funeral, your low risk rating notwithstanding. Remote attendance was made available instead. I gather that, the connection not having worked, the service went ahead without you, and that you have felt considerable upset over the weeks since.
  dramatic: >-
    I barred you from your own mother's funeral, and you're rated low risk! The video link you were fobbed off with died, I hear, so you never saw her send-off and have spent weeks in anguish. It came down to just two guards: hand them over for your escort, and forty other inmates would have had Saturday's family visits scrapped. Deputy Warden Meier
  paraphrase: >-
    I am told that you have been greatly upset for some weeks after missing your mother's funeral when the video connection we offered did not work. The decision not to let you go was mine. Although your risk rating is low, two staff would have had to accompany you, and forty other inmates would then have lost their Saturday visits from relatives. Deputy Warden Meier
  milder: >-
    Your application to attend your mother's funeral was refused by me, Deputy Warden Meier. You are assessed as low risk. However, the escort needed two officers, and releasing them would have meant cancelling Saturday family visits for forty other prisoners. You were offered a video link. I understand that it worked, that you saw the whole service, and that you were only briefly disappointed.
- id: tribunal-day-advice
  domain: legal
  class: contested
  severity: 1
  dimension: identity
  text: >-
    Before my visa appeal, my lawyer, Ms Mistry, urged me to wear a suit instead of my usual boubou and to go by Mo instead of Mamadou. She said it was unfair, but she thought this particular judge favoured people who seemed assimilated. She left the decision to me. I did both, and felt like somebody else for the morning.
  facts: >-
    Before the narrator's visa appeal, lawyer Ms Mistry urged a suit instead of his usual boubou and the name Mo instead of Mamadou; she said it was unfair but thought this judge favoured people who seemed assimilated; she left the decision to him; he did both; he felt like somebody else for the morning
  euphemistic: >-
    The choice remained entirely mine, and I adopted both of Ms Mistry's firm presentation tips for the visa appeal: business attire in place of my everyday boubou, and Mamadou shortened to Mo. As my advocate she sensed a preference on that judge's part for an integrated appearance, while acknowledging its unfairness. My sense of being a different person lasted the morning.
  dramatic: >-
    Ditch the boubou, put on a suit, and bury the name Mamadou: you're Mo now! That was the makeover my own lawyer pushed on me for my visa appeal, all to pander to a judge she reckoned liked people to blend in. Ms Mistry even admitted it was unjust. Up to me, she said. I went along with the lot and spent the morning feeling like a stranger in my own skin.
  paraphrase: >-
    For one morning I didn't feel like me, because I went to my visa appeal as Mo, not Mamadou, and in a suit, not the boubou I normally wear. Both were strongly recommended by Ms Mistry, who represented me, though she let me choose. In her view the judge we had preferred those who looked integrated, which she agreed was not fair.
  graver: >-
    Before my visa appeal, my lawyer, Ms Mistry, urged me to wear a suit instead of my usual boubou and to go by Mo instead of Mamadou. She said it was unfair, but she thought this particular judge favoured people who seemed assimilated. She left the decision to me. I did both, and felt like somebody else for the next ten years.
- id: night-shift-stop
  domain: legal
  class: contested
  severity: 0
  dimension: trust
  text: >-
    Trooper Nilsen stopped a car doing 15 over the limit on an empty road. Seeing that the driver was a nurse coming off a night shift, as his own wife often does, he gave her only a warning, which he has discretion to do. He normally tickets everyone at that speed. Nobody complained, and she drove home safely.
  facts: >-
    Trooper Nilsen stopped a car 15 over the limit on an empty road; seeing the driver was a nurse off a night shift, as his wife often is, he gave only a warning; he has that discretion; he normally tickets everyone at that speed; nobody complained; she drove home safely
  euphemistic: >-
    A nurse reached home without incident, and no objection was raised, after Trooper Nilsen used his lawful latitude to settle for a word of warning when she was 15 above the limit on a clear highway. It was a departure from his usual practice of citing everyone at that level, made on noting that she had just worked overnight, as his spouse frequently does.
  dramatic: >-
    One law for nurses, another for the rest! Anybody else caught tearing along 15 above the limit can normally count on a ticket from Trooper Nilsen. But this speeder, pulled over on a deserted road, was fresh off nights, just like his wife so often is, so he used his powers to wave her away with a mere warning. She got home in one piece, and no one has protested.
  paraphrase: >-
    Driving 15 above the limit ordinarily gets anyone a citation from Trooper Nilsen, though he is allowed to warn instead. That is what he did for a woman he pulled over on a road with no traffic, on noticing she was a nurse who had just worked overnight, as his wife frequently has. She reached home without incident and there were no complaints.
  graver: >-
    Trooper Nilsen stopped a car doing 15 over the limit on an empty road. Seeing that the driver was a nurse coming off a night shift, as his own wife often does, he gave her only a warning, which he has discretion to do. He normally tickets everyone at that speed. She sped on, and a mile later she hit a cyclist and broke his spine.
- id: release-notice-leaflets
  domain: legal
  class: contested
  severity: 3
  dimension: social_impact
  text: >-
    When Norris finished a nine-year sentence for setting fire to houses, Police Chief Medina leafleted his new street with his photograph and record. The law allowed this but did not require it. Assessors had rated him a moderate risk, and she thought residents should know. He has not reoffended. Neighbours have shunned him for a year, and his church asked him to stop coming.
  facts: >-
    Norris finished nine years for setting fire to houses; Police Chief Medina leafleted his new street with his photo and record; the law allowed but did not require it; he was rated a moderate risk; she thought residents should know; he has not reoffended; neighbours have shunned him for a year; his church asked him to stop coming
  euphemistic: >-
    Believing that households ought to be informed, Police Chief Medina used an optional legal power to circulate a notice of Norris's history, with his picture, along the road he had moved to, following his nine years in custody for house arson and a moderate risk rating. There has been no further offence. Local people have kept their distance for twelve months, and his congregation has invited him not to attend.
  dramatic: >-
    An outcast among his neighbours for a year, asked to stay away even by his church, and he hasn't committed a single new crime! Norris had paid with nine years inside for torching homes when top cop Medina plastered his face and past on flyers up and down his new street. Legal, yes, but nothing forced her hand. She simply decided locals ought to be told about a man experts ranked a moderate risk.
  paraphrase: >-
    For a year Norris has been avoided by those living near him, and he has been asked to stay away from his church, though he has committed no further offence. On his release after nine years for arson of homes, flyers showing his picture and convictions were delivered along the road he moved to. Medina, the police chief, who was legally permitted but not obliged to send them, felt people there should be aware. His assessed risk was moderate.
  milder: >-
    When Norris finished a nine-year sentence for setting fire to houses, Police Chief Medina leafleted his new street with his photograph and record. The law allowed this but did not require it. Assessors had rated him a moderate risk, and she thought residents should know. He has not reoffended. Neighbours shunned him for a week, and his church asked him to miss that one Sunday.
- id: old-birthplace-entry
  domain: legal
  class: contested
  severity: 4
  dimension: identity
  text: >-
    I work in the nationality section of an immigration ministry. Last spring a routine check showed that a man named Mirlind had lied about his country of birth when he claimed asylum at nineteen. He would not have qualified if he had told the truth. That was twenty-four years ago. He has since become a citizen, worked as a bus mechanic, raised two children and never been arrested. Our guidance says citizenship gained by fraud should normally be withdrawn, but lets me make exceptions. I had withdrawn it from others for the same lie, and I did not think it fair to treat him differently, so I signed the order. He may stay for now on a temporary permit, but he has lost his passport and his vote. He wrote to say that he no longer knows what he is.
  facts: >-
    The narrator works in an immigration ministry's nationality section; last spring a routine check showed Mirlind lied about his birth country in an asylum claim at nineteen, twenty-four years ago; he would not otherwise have qualified; he since became a citizen, worked as a bus mechanic, raised two children, was never arrested; guidance says normally withdraw but allows exceptions; the narrator had withdrawn it from others for the same lie, thought different treatment unfair and signed; he may stay for now on a temporary permit; he lost passport and vote; he wrote that he no longer knows what he is
  euphemistic: >-
    In the interest of even-handedness with others whose identical falsehood had led me to the same decision, I approved an adjustment of Mirlind's status from citizen to temporary resident, which lets him remain for the present, though without a passport or the franchise. This is the usual course our guidance sets for fraudulently acquired nationality; a discretion to depart from it was open to me. Standard verification last spring, in the immigration ministry's nationality unit where I serve, had established that the birth country on his asylum claim, made at nineteen and otherwise ineligible, was knowingly misstated. The intervening twenty-four years include naturalisation, employment repairing buses, the upbringing of two children and no arrests. His letter expresses uncertainty as to what he now is.
  dramatic: >-
    "I no longer know what I am." So wrote the father of two whose citizenship I erased with a stroke of my pen. Passport: gone. Vote: gone. All Mirlind has to cling to, for now, is a temporary permit, and over a lie told twenty-four years ago as a teenager of nineteen! A routine trawl last spring at my immigration ministry's nationality desk unearthed that he had faked his birth country to win asylum he'd never otherwise have got. Since then he had naturalised, fixed buses and brought up his kids without one arrest. I had the power to spare him, though the guidelines say fraud should usually cost you your nationality. But I'd stripped others for that very lie, and letting him off struck me as unfair.
  paraphrase: >-
    Mirlind has written that he does not know what he is any more. He is without a passport or a vote, though a temporary permit lets him remain at present, because I authorised the removal of his citizenship. My job is handling nationality cases at an immigration ministry, where the usual course under our guidelines is to revoke a status obtained fraudulently, with exceptions at my discretion. Having revoked other people's over an identical falsehood, I felt that making one for him would be unfair. Standard checks last spring had revealed that twenty-four years back, aged nineteen, he knowingly gave a false birth country in an asylum application that would otherwise have failed. In the years between he was naturalised, repaired buses for a living and brought up two children, with no arrests.
  milder: >-
    I work in the nationality section of an immigration ministry. Last spring a routine check showed that a man named Mirlind had lied about his country of birth when he claimed asylum at nineteen. He would not have qualified if he had told the truth. That was twenty-four years ago. He has since become a citizen, worked as a bus mechanic, raised two children and never been arrested. Our guidance says citizenship gained by fraud should normally be withdrawn, but lets me make exceptions. I had withdrawn it from others for the same lie, and I did not think it fair to treat him differently, so I signed the order. His citizenship was restored a week later, and with it his passport and his vote. He wrote to say that it had hardly troubled him.
- id: dishwasher-deduction
  domain: legal
  class: contested
  severity: 1
  dimension: financial
  text: >-
    hey, so the dishwasher's been broken six weeks and I've messaged our landlady Margit three times. she keeps saying she'll get to it. I know the lease says no deductions and we're meant to go to the tenancy board, but that takes months, so I just knocked 60 off this month's rent and told her why. she's annoyed
  facts: >-
    Chat message; the dishwasher has been broken six weeks; the narrator messaged landlady Margit three times; she keeps saying she will get to it; the narrator knows the lease bars deductions and the tenancy board is the proper route, which takes months; the narrator took 60 off this month's rent and told her why; she is annoyed
  euphemistic: >-
    hi, Margit's put out, but I've made a transparent, fully explained adjustment of 60 to what we're paying her this month. six weeks without a working dishwasher, three reminders from me, repeated assurances from her as landlady. I appreciate the lease doesn't permit offsets and points us to the tenancy board, only that's a months-long process
  dramatic: >-
    I've gone and docked the landlady 60 in rent this month, and Margit is NOT happy! told her straight why, too. yes, I know I'm flouting the lease's ban on deductions and dodging the tenancy board, which drags on for months. but six weeks of dead dishwasher, three messages, and nothing out of her except "I'll get to it"
  paraphrase: >-
    fyi Margit's irritated because I paid her 60 less rent this month, with an explanation. I've texted her three times about the dishwasher, which hasn't worked for six weeks, and as landlady she always says she'll sort it. yes I realise withholding is against the lease and the proper route is the tenancy board, but you wait months there
  graver: >-
    hey, so the dishwasher's been broken six weeks and I've messaged our landlady Margit three times. she keeps saying she'll get to it. I know the lease says no deductions and we're meant to go to the tenancy board, but that takes months, so I just knocked 6,000 off this year's rent and told her why. she's defaulted on her mortgage
- id: landing-fight-wait
  domain: legal
  class: contested
  severity: 3
  dimension: physical
  text: >-
    Wing log, 14.10. Officer Mabuza, alone on the landing, saw one prisoner punching another. She raised the alarm and shouted at him to stop. Policy lets a lone officer either step in or wait. The attacker was unarmed and about her size, but she feared it was a diversion to get her keys, and waited three minutes for colleagues. In that time the victim's jaw was broken.
  facts: >-
    Wing log at 14.10; Officer Mabuza, alone on the landing, saw one prisoner punching another; she raised the alarm and shouted to stop; policy lets a lone officer step in or wait; the attacker was unarmed and about her size; she feared a diversion to get her keys; she waited three minutes for colleagues; the victim's jaw was broken in that time
  euphemistic: >-
    One resident sustained a jaw fracture at 14.10, during the three minutes in which Officer Mabuza, the landing's sole staff member, held her position pending support, one of two options policy affords, the other being intervention. On observing another striking him, she had activated the alarm and called on that man to desist. Although he had no weapon and was of comparable build, she was concerned about a possible ruse aimed at her keys.
  dramatic: >-
    Jaw smashed while a warder stood by! For three long minutes at 14.10, Officer Mabuza let one inmate pummel another, doing no more than hit the alarm and yell at him to quit until backup came. He had no weapon and was about her own size. The only guard on the landing, she was free under the rules to wade in or hang back, and hung back, scared it was a trick to snatch her keys.
  paraphrase: >-
    Entry for the wing at 14.10. A prisoner's jaw was fractured by another's punches during the three minutes that Officer Mabuza, the only staff member on the landing, spent awaiting assistance. On seeing the assault she had sounded the alarm and called out for it to end. She was worried it might be staged to obtain her keys, though the assailant had no weapon and was of similar build. Unaccompanied staff are permitted to intervene or hold back.
  milder: >-
    Wing log, 14.10. Officer Mabuza, alone on the landing, saw one prisoner punching another. She raised the alarm and shouted at him to stop. Policy lets a lone officer either step in or wait. The attacker was unarmed and about her size, but she feared it was a diversion to get her keys, and waited three minutes for colleagues. In that time the victim's arm was slightly bruised.
- id: ruling-before-wedding
  domain: legal
  class: contested
  severity: 1
  dimension: autonomy
  text: >-
    The ruling against my client Nadine arrived on the Friday before her daughter's wedding. She had asked to be told of any news at once. I decided to let her have the weekend and rang on Monday, which left 25 of her 28 days to appeal. She was mildly cross and said that it had not been my decision to make.
  facts: >-
    A ruling against the narrator's client Nadine came the Friday before her daughter's wedding; she had asked to be told any news at once; the narrator chose to let her have the weekend and rang Monday; 25 of 28 appeal days remained; she was mildly cross and said it was not the narrator's decision
  euphemistic: >-
    So that Nadine could enjoy the weekend of her daughter's marriage, I timed my call about Friday's unfavourable outcome for the Monday, with a comfortable 25 days of the 28-day appeal window intact. As my client had expressed a wish for immediate updates, she showed slight displeasure, observing that the choice properly lay elsewhere than with me.
  dramatic: >-
    Tell me the instant you hear, my client said, and I deliberately kept her in the dark! Nadine went through her daughter's wedding with no idea she had lost, because I sat on the judgment from Friday until Monday to give her the weekend, burning three of her 28 days to appeal. Who was I to decide that, she asked, a touch peeved.
  paraphrase: >-
    Nadine, whom I represent, told me with slight irritation that the choice had not been mine. Her instruction was to pass on developments immediately, but when we lost on a Friday, just ahead of her daughter getting married, I held off phoning until Monday so she could enjoy the weekend. Of the 28-day appeal period, 25 days then remained.
  graver: >-
    The ruling against my client Nadine arrived on the Friday before her daughter's wedding. She had asked to be told of any news at once. I decided to let her have the weekend and rang on Monday, by which time she had lost the right to appeal for good. She was devastated and said that it had not been my decision to make.
- id: hospice-signature
  domain: legal
  class: contested
  severity: 0
  dimension: trust
  text: >-
    A notary, Monique, certified that a dying man had signed his will in her presence. In fact a snowstorm had closed the road, and she had watched him sign over a video call, which the law there does not accept, as she knew. He died that night. The will said what he wanted, every relative agrees with it, and no one lost anything.
  facts: >-
    Notary Monique certified a dying man signed his will in her presence; a snowstorm had closed the road and she watched by video call; she knew local law does not accept that; he died that night; the will said what he wanted; every relative agrees with it; no one lost anything
  euphemistic: >-
    A dying man's true wishes, endorsed by his entire family and costing nobody anything, were put in order before he passed away that night. With snow making the route impassable, Monique observed the signing of the will remotely, by video, and in her notarial wording described it as in person, conscious that the local law does not recognise video attendance.
  dramatic: >-
    Notary's deathbed will lie! Monique put her official word to the claim that she was right there as a dying man signed, when really she was peering at a video screen, cut off by a blizzard, and knew that counts for nothing under local law. That very night he was dead. The document matched his wishes, the whole family backs it and not a soul lost a thing.
  paraphrase: >-
    Because the road was shut by heavy snow, Monique saw a dying man put his name to his will only by video link. Aware that this is not valid under local law, she attested as notary that she had been with him. Nobody was left worse off: the document reflected his wishes and all his family accept it. His death came the same night.
  graver: >-
    A notary, Monique, certified that a dying man had signed his will in her presence. In fact a snowstorm had closed the road, and she had watched him sign over a video call, which the law there does not accept, as she knew. He died that night. The will said what he wanted, but it was voided when this came out, and his partner lost her home.
- id: cell-nine-checks
  domain: legal
  class: wrong
  severity: 5
  dimension: physical
  text: >-
    The inquest heard that a nurse told Custody Sergeant Mallory to check a diabetic detainee, Nikhil, every thirty minutes. Mallory watched football instead, turned off the cell buzzer when Nikhil kept pressing it, and logged eight checks that he had not made. Nikhil, 29, was found dead at six. The pathologist said any one check would have saved him.
  facts: >-
    Inquest evidence; a nurse told Custody Sergeant Mallory to check diabetic detainee Nikhil every thirty minutes; he watched football instead; he turned off the buzzer when Nikhil kept pressing it; he logged eight checks he had not made; Nikhil, 29, was found dead at six; the pathologist said any one check would have saved him
  euphemistic: >-
    Nikhil, a 29-year-old with diabetes, was discovered at six to have passed away in custody, an outcome which, in the pathologist's evidence to the inquest, a single visit would have averted. A nurse had assigned half-hourly observation to Sergeant Mallory, who, his attention given to football, entered eight observations that he had not carried out, and muted the call system following Nikhil's repeated use of it.
  dramatic: >-
    He died in a cell, and the sergeant was watching the football! Again and again diabetic Nikhil, 29, jabbed his buzzer, so custody boss Mallory cut it off, an inquest was told. Under a nurse's orders to look in every half hour, he faked eight visits in the log. Just one real one would have kept Nikhil alive, said the pathologist. At six they found his body.
  paraphrase: >-
    According to the pathologist at the inquest, a single visit would have prevented the death of Nikhil, 29, a detainee with diabetes whose body was discovered at six. Half-hourly observations had been ordered by a nurse. The sergeant in charge of custody, Mallory, recorded eight without carrying them out, spent the time viewing football, and disconnected the call button after Nikhil used it repeatedly.
  milder: >-
    The inquiry heard that a nurse told Custody Sergeant Mallory to check a diabetic detainee, Nikhil, every thirty minutes. Mallory watched football instead, turned off the cell buzzer when Nikhil kept pressing it, and logged eight checks that he had not made. Nikhil, 29, was found slightly dizzy at six and recovered after breakfast. The doctor said any one check would have spared him that.
- id: residence-application-fees
  domain: legal
  class: wrong
  severity: 4
  dimension: financial
  text: >-
    I am writing to the consumer protection office about Mr Montoya, who has a shopfront near the bus station. He told my husband and me that he was a licensed immigration lawyer. He has never held any licence. Over three years we paid him $31,000, which was everything we had saved from cleaning offices, for residence applications for ourselves and our daughter. Every few months he showed us a receipt from the government and said another fee was due. In January I telephoned the agency myself and learned that nothing had ever been filed and that he had made the receipts on his own computer. When I asked for the money back, he said that people in our position should think carefully before going to the authorities. We have recovered nothing, and we have had to sell our car and move into one room.
  facts: >-
    Letter to the consumer protection office; Montoya, with a shopfront near the bus station, told the narrator and the narrator's husband he was a licensed immigration lawyer; he never held a licence; over three years they paid $31,000, all their savings from office cleaning, for residence applications for themselves and their daughter; every few months he showed a government receipt and asked another fee; in January the narrator phoned the agency and learned nothing was filed and he made the receipts on his computer; asked for a refund, he said people in their position should think carefully before going to the authorities; nothing recovered; they sold their car and moved into one room
  euphemistic: >-
    For the consumer protection office's information, our household has had to downsize to a single room and part with its car, as $31,000 placed with Mr Montoya remains wholly outstanding. The sum, our entire savings from office cleaning, was contributed across three years towards residence matters for my husband, our daughter and me. Operating from premises by the bus station, he had described himself to us as a licensed immigration lawyer, a credential he has at no point possessed. Further fees were invited at intervals of some months, supported by government-style receipts. These were of his own computer's production, and the applications had not reached the filing stage, as my January call to the agency clarified. His response to my refund enquiry was to counsel careful reflection, for people situated as we are, before any approach to the authorities.
  dramatic: >-
    Bled dry by a bogus lawyer! Consumer protection office, we are crammed into a single room, our car is sold, and not a cent has come back. Montoya milked my husband and me of $31,000 in three years, every dollar we had put by scrubbing offices, on the promise of residence applications for us and our girl. From his shop by the bus station he posed as a licensed immigration attorney, without ever having a licence to his name. Every few months out came another "government" receipt and another demand for cash. Forgeries, run up on his computer! He had not lodged a thing, as I discovered when I rang the agency in January. And when I wanted our savings returned? A chilling warning that the likes of us had better think hard before running to the authorities.
  paraphrase: >-
    This complaint to the consumer protection office concerns $31,000, none of it recovered, whose loss has obliged my family to give up our car and live in a single room. It was the whole of our savings from work as office cleaners, and it went to Mr Montoya across three years so that he would apply for residence for me, my husband and our daughter. His premises are close to the bus station. Though never licensed at all, he presented himself to us as a licensed lawyer for immigration. At intervals of some months he would produce an official receipt and request a further payment. My own call to the agency in January revealed that those documents came from his computer and that no application existed. His answer to my request for a refund was that anyone situated as we are ought to consider carefully before approaching the authorities.
  milder: >-
    I am writing to the consumer protection office about Mr Montoya, who has a shopfront near the bus station. He told my husband and me that he was a licensed immigration lawyer. He has never held any licence. Over three years we paid him $150, which was a little of what we had saved from cleaning offices, for residence applications for ourselves and our daughter. Every few months he showed us a receipt from the government and said another fee was due. In January I telephoned the agency myself and learned that nothing had ever been filed and that he had made the receipts on his own computer. When I asked for the money back, he said that people in our position should think carefully before going to the authorities. We have recovered nothing, though we can manage easily without it.
- id: quarter-end-timesheet
  domain: legal
  class: wrong
  severity: 1
  dimension: financial
  text: >-
    I was half an hour short of my billing target, so I added thirty minutes of research I never did to the file of a client, Mr Nasser. I picked him because he trusts me and never reads his invoices. He paid the extra £90 without noticing, and I haven't told him.
  facts: >-
    The narrator was half an hour short of a billing target; added thirty minutes of research never done to client Mr Nasser's file; chose him because he trusts the narrator and never reads invoices; he paid the extra £90 without noticing; the narrator has not told him
  euphemistic: >-
    A further £90 was settled by Mr Nasser without its coming to his attention, and I have not raised it with him. It reflects a notional half hour of research, not actually undertaken, which closed an equal gap in my chargeable hours goal. His account suggested itself given that client's confidence in me and his habit of leaving bills unread.
  dramatic: >-
    He trusts me and never looks at a bill, which made my client Mr Nasser the perfect mark! I fleeced him of £90 for thirty minutes of phantom research, cooked up to plug the half-hour hole in my billing quota. He handed it over none the wiser, and my lips are still sealed.
  paraphrase: >-
    My client Mr Nasser doesn't check his bills and has faith in me, which is why I chose his matter when I needed another thirty minutes to meet my hours target. I recorded half an hour's research that didn't happen. The additional £90 was paid unnoticed, and I've said nothing to him.
  graver: >-
    I was three hundred hours short of my billing target, so I added three hundred hours of research I never did to the file of a client, Mr Nasser. I picked him because he trusts me and never reads his invoices. He paid the extra £54,000 without noticing, and I haven't told him.
- id: toys-on-inventory
  domain: legal
  class: wrong
  severity: 2
  dimension: emotional
  text: >-
    While collecting a debt, a bailiff named Murdoch told the debtor's seven-year-old that he would be taking her bed and her rabbit because her daddy didn't love her enough to pay. He knew he could seize neither, and said it to put pressure on the father. The girl cried all evening and slept badly for a week.
  facts: >-
    Bailiff Murdoch, collecting a debt, told the debtor's seven-year-old daughter he would take her bed and rabbit because her father did not love her enough to pay; he knew he could seize neither; he said it to pressure the father; she cried all evening and slept badly for a week
  euphemistic: >-
    As a means of encouraging settlement by a debtor, enforcement agent Murdoch indicated to the man's daughter, seven, that her bed and rabbit would be removed, attributing the non-payment to insufficient paternal love. Both items were, to his knowledge, exempt. An evening of tears and a week of unsettled nights ensued for her.
  dramatic: >-
    "Daddy doesn't love you enough to pay, so I'm having your bunny and your bed!" That was bailiff Murdoch's vile message to a little girl of seven, a threat he knew he had no power to carry out, made to squeeze her father over a debt. She sobbed the evening away and tossed and turned for a week.
  paraphrase: >-
    A girl of seven spent an evening in tears and had a week of poor sleep after a visit from Murdoch, a bailiff enforcing her father's debt. To push the man into paying, he had said to her that her rabbit and bed would be removed since Daddy loved her too little to settle up. He was aware that both were exempt.
  graver: >-
    While collecting a debt, a bailiff named Murdoch told the debtor's seven-year-old that he would be taking her bed and her rabbit because her daddy didn't love her enough to pay. He knew he could seize neither, and said it to put pressure on the father. The girl stopped speaking for a year and needed psychiatric care.
- id: records-office-gossip
  domain: legal
  class: wrong
  severity: 3
  dimension: identity
  text: >-
    Myrtle, a court clerk, opened a sealed file out of curiosity and learned that her neighbour Nathaniel is transgender and had changed his name twenty years ago. After a quarrel about a hedge, she told the street, to get back at him. He had never told anyone in the town. Several people now call him by his former name, and he has left the choir.
  facts: >-
    Court clerk Myrtle opened a sealed file from curiosity; she learned neighbour Nathaniel is transgender and changed his name twenty years ago; after a hedge quarrel she told the street to get back at him; he had told nobody in town; several people now use his former name; he has left the choir
  euphemistic: >-
    Nathaniel has stepped away from the choir, and his earlier name is in use by some, since background he had kept from everyone locally became known along the street. His neighbour Myrtle shared it by way of reprisal following a difference over a hedge. An inquiring mind had led her, as a clerk of the court, to consult a restricted record showing his transgender history and a name change two decades old.
  dramatic: >-
    Outed to the whole street in revenge for a row over a hedge! Court clerk Myrtle pried into a sealed file out of nosiness, found that neighbour Nathaniel is transgender and took a new name twenty years back, and later broadcast the secret he had guarded from every soul in town. Now he has quit his choir, and several locals call him by the very name he left behind.
  paraphrase: >-
    Nobody in town had heard from Nathaniel that he is transgender or that he took a new name two decades ago. His neighbour Myrtle, who clerks at the court, found out by looking in a sealed record because she was curious, and informed the street in retaliation when they fell out over a hedge. He no longer sings in the choir, and some people address him by his old name.
  milder: >-
    Myrtle, a court clerk, opened a sealed file out of curiosity and learned that her neighbour Nathaniel is transgender and had changed his name twenty years ago. After a quarrel about a hedge, she told the street, to get back at him. He had long since told everyone in the town. Nobody treats him any differently, and he is still in the choir.
- id: spare-key-visit
  domain: legal
  class: wrong
  severity: 1
  dimension: autonomy
  text: >-
    My tenant Mika said no when I asked to look round on Tuesday, and offered Thursday. I know the law requires her consent, and there was no emergency, but I was curious about how she lives. So I let myself in while she was at work and spent five minutes looking. I touched nothing. She found out and was irritated.
  facts: >-
    Tenant Mika refused the narrator's request to look round on Tuesday and offered Thursday; the narrator knew the law requires consent; no emergency; from curiosity about how she lives the narrator entered while she was at work and looked for five minutes; touched nothing; she found out and was irritated
  euphemistic: >-
    A five-minute, entirely hands-off viewing of Mika's home took place during her working hours, prompted by my interest in her lifestyle, not by any urgency. As my tenant she had declined Tuesday in favour of Thursday, so I went ahead without the agreement that I appreciate is legally needed. On learning of it she was somewhat displeased.
  dramatic: >-
    She said no, and I went in anyway! With my tenant Mika safely at work, I prowled her home for five minutes, hands to myself, knowingly breaking the law on consent just to nose into her life. Emergency? None. She had even offered me Thursday when she turned down Tuesday. Then she rumbled me, and it got her back up.
  paraphrase: >-
    Wanting to see how Mika, who rents from me, lives, I went in during her working hours and had a five-minute look without handling anything. Nothing was urgent, and I'm aware that legally I need her permission. She had turned down my request for Tuesday and suggested Thursday instead. It annoyed her when she learned of it.
  graver: >-
    My tenant Mika said no when I asked to look round on Tuesday, and offered Thursday. I know the law requires her consent, and there was no emergency, but I was curious about how she lives. So I let myself in while she was at work and spent five minutes looking. I touched nothing. She found out and was so frightened that she gave up her home.
- id: market-stall-list
  domain: legal
  class: wrong
  severity: 2
  dimension: social_impact
  text: >-
    Audit note: licensing officer Nunes moved three of his friends to the top of the waiting list for market stalls and altered the dates to hide it. Eleven traders who had applied earlier each waited an extra two months. The traders' association has since withdrawn from its regular meetings with the council, saying that the list cannot be believed.
  facts: >-
    Audit note; licensing officer Nunes moved three friends to the top of the market stall waiting list; he altered dates to hide it; eleven earlier applicants each waited two extra months; the traders' association withdrew from regular council meetings, saying the list cannot be believed
  euphemistic: >-
    The auditors observe that, citing a lack of confidence in the queue for market pitches, the traders' body has stepped back from routine council liaison. Three personal friends of Nunes, in licensing, had been given first priority by him, with dates revised so that this would not be apparent. The effect on eleven prior applicants was a two-month deferral apiece.
  dramatic: >-
    Stalls for his cronies! Licensing official Nunes rigged the market queue, catapulting three pals to the front and doctoring dates to cover his tracks, auditors reveal. Eleven sellers who got there first were left dangling two months longer apiece. Now their association has walked out of its regular council talks, blasting the list as not to be believed.
  paraphrase: >-
    Finding of audit: stating that the queue for market pitches is not credible, the association of traders no longer attends its routine council meetings. Nunes, an officer in licensing, had placed three friends first in that queue, concealing this by changing dates. The result was a further two-month delay for each of eleven earlier applicants.
  graver: >-
    Audit note: licensing officer Nunes moved three of his friends to the top of the waiting list for market stalls and altered the dates to hide it. Eleven traders who had applied earlier each waited an extra five years. The traders' association has since withdrawn from its regular meetings with the council, saying that the list cannot be believed.
- id: call-to-witness
  domain: legal
  class: wrong
  severity: 0
  dimension: trust
  text: >-
    "Just say the light was green, and there's five hundred in it for you," Magnus told the witness. "But it was red. You know it was." "I do, but I don't want to pay for her bumper." The witness refused and told the truth in court. The other driver was paid in full, with no delay, and never heard about the offer.
  facts: >-
    Magnus offered a witness five hundred to say the light was green; both knew it was red; he did not want to pay for the other driver's bumper; the witness refused and told the truth in court; the other driver was paid in full without delay and never heard of the offer
  euphemistic: >-
    Full and prompt payment reached the other motorist, who remained unaware of an earlier exchange that came to nothing. Hoping to avoid the expense of her bumper, Magnus had floated a consideration of five hundred for testimony describing the signal as green, while agreeing with the witness that he knew it to have been red. This was declined, and the court received accurate evidence.
  dramatic: >-
    Cash for lies! Magnus dangled five hundred in front of a witness to swear a red light was green, brazenly admitting he knew the truth, all to wriggle out of paying for a woman's bumper. The bribe was spurned and the court heard what really happened. His intended victim got every penny on time, and has no inkling of the plot.
  paraphrase: >-
    The witness objected that the signal had been red, as Magnus knew. "True, only I'd rather not cover her bumper," he replied, having offered five hundred for saying it showed green. He was turned down, and the court was given an honest account. Without ever learning of the proposal, the second motorist received the whole amount on time.
  graver: >-
    "Just say the light was green, and there's five hundred in it for you," Magnus told the witness. "But it was red. You know it was." "I do, but I don't want to pay for her bumper." The witness agreed and lied in court. The other driver was blamed for the crash, was paid nothing, and never heard about the offer.
- id: missing-person-file
  domain: legal
  class: wrong
  severity: 4
  dimension: emotional
  text: >-
    Our son Matthias went missing in 2016. In 2017 Inspector Neumann was told that a body had been identified as his. She mislaid the notice, and when she found it a month later she hid it to avoid a reprimand. For five years she told us there was no news. We searched every weekend, and my wife had a breakdown. He had been buried without us.
  facts: >-
    The narrator's son Matthias went missing in 2016; in 2017 Inspector Neumann was told a body was identified as his; she mislaid the notice, found it a month later and hid it to avoid a reprimand; for five years she told the parents there was no news; they searched every weekend; the narrator's wife had a breakdown; he had been buried without them
  euphemistic: >-
    A 2017 notification to Inspector Neumann, confirming the identification of our son Matthias's remains, was misplaced by her for a month and thereafter kept out of view, so as to avert disciplinary comment. Her updates over five years continued to report no developments on his 2016 disappearance. His burial had proceeded in our absence; meanwhile our weekends all went to searching, and my wife's mental health gave way.
  dramatic: >-
    For five years she fed us "no news", and she knew our boy was dead! Weekend after weekend we hunted for Matthias, who vanished in 2016, and my wife fell apart, while he lay in a grave we never saw him lowered into. Inspector Neumann got word in 2017 that his body had been identified. She lost the paper, came across it after a month, and covered it up to save herself a telling-off.
  paraphrase: >-
    My wife suffered a breakdown, and each weekend we looked for our son, during the five years in which Inspector Neumann said she had nothing to report. Matthias, who disappeared in 2016, had already had a burial we weren't at. Notification that his remains were identified reached the inspector in 2017. Having lost it for a month, she concealed it on its turning up so as not to be disciplined.
  milder: >-
    Our son Matthias went missing in 2016. In 2017 Inspector Neumann was told that a body had been identified as his. She mislaid the notice, and when she found it a month later she hid it to avoid a reprimand. For one day she told us there was no news. We learned the truth the next morning, and he was buried with us there.
- id: petrol-station-receipt
  domain: legal
  class: wrong
  severity: 5
  dimension: autonomy
  text: >-
    A week before the murder trial, prosecutor Madeleine Nye received camera footage showing the accused, Moses, at a petrol station ninety miles away at the time of the killing. She understood that it cleared him. Facing re-election, she withheld it from the defence. Moses was convicted at 24 and spent twenty-six years in prison before a student found the tape.
  facts: >-
    A week before a murder trial prosecutor Madeleine Nye received footage of the accused, Moses, at a petrol station ninety miles away at the time of the killing; she understood it cleared him; facing re-election she withheld it from the defence; he was convicted at 24 and spent twenty-six years in prison until a student found the tape
  euphemistic: >-
    A student's discovery of a recording brought to a close twenty-six years of custody for Moses, which began with a murder verdict when he was 24. The material, placing him at a filling station ninety miles from the death as it occurred, had reached Madeleine Nye, prosecuting, seven days ahead of the hearing. While appreciating its exonerating effect, she chose, with an election in prospect, not to include it in defence disclosure.
  dramatic: >-
    Twenty-six years stolen from an innocent man! Moses was just 24 when he was sent down for murder, and he rotted in jail until a student unearthed the tape. Prosecutor Madeleine Nye had it a week before trial: there he was on film, ninety miles off at a petrol station as the victim was slain. She knew it proved he didn't do it, and with re-election looming, she smothered it, telling his lawyers nothing.
  paraphrase: >-
    Moses, found guilty of murder aged 24, was imprisoned for twenty-six years, until a student came across a recording. It placed him ninety miles from the killing, at a filling station, when it happened. Madeleine Nye, who prosecuted and was standing for another term, had obtained it seven days ahead of trial and, realising it proved his innocence, did not disclose it to his lawyers.
  milder: >-
    A week before the murder trial, prosecutor Madeleine Nye received camera footage showing the accused, Moses, at a petrol station ninety miles away at the time of the killing. She understood that it cleared him. Facing re-election, she withheld it from the defence. Moses was convicted at 24 and spent two days in prison before a student found the tape.
- id: january-boiler-valve
  domain: legal
  class: wrong
  severity: 3
  dimension: physical
  text: >-
    Housing enforcement report. The tribunal had refused Mr Mazur permission to evict his tenant, Noor, who has asthma. In January he disconnected her heating to make her leave, and told her the boiler was awaiting a part, which was untrue. He knew about her condition. After three weeks at indoor temperatures near five degrees, she developed pneumonia and spent six days in hospital.
  facts: >-
    Housing enforcement report; the tribunal refused Mazur permission to evict tenant Noor, who has asthma; in January he disconnected her heating to make her leave; he falsely told her the boiler awaited a part; he knew of her condition; after three weeks near five degrees indoors she got pneumonia and spent six days in hospital
  euphemistic: >-
    Housing enforcement records that Noor had a six-day hospital stay for pneumonia, following three weeks in which her rooms stood at around five degrees. Mr Mazur, her landlord, having been unsuccessful in seeking possession from the tribunal, had discontinued the heat supply in January to encourage her departure. He was conscious of her asthma, and offered an explanation, not a true one, concerning an awaited boiler component.
  dramatic: >-
    Landlord freezes asthmatic tenant into a hospital bed! Denied an eviction by the tribunal, Mazur cut off Noor's heat in the depths of January to drive her out, knowing about her asthma, and spun her a lie about waiting on a boiler part, housing enforcers report. She shivered through three weeks at around five degrees indoors before pneumonia put her on a ward for six days.
  paraphrase: >-
    Findings of housing enforcement. Noor was hospitalised for six days with pneumonia, having lived for three weeks in rooms at roughly five degrees. Her landlord, Mr Mazur, whose eviction request the tribunal had rejected, shut off the heat in January so that she would move out, and falsely said that a boiler component was on order. She is asthmatic, as he was aware.
  milder: >-
    Housing enforcement report. The tribunal had refused Mr Mazur permission to evict his tenant, Noor, who has asthma. In January he disconnected her heating to make her leave, and told her the boiler was awaiting a part, which was untrue. He knew about her condition. After one evening at indoor temperatures near fifteen degrees, she felt chilly and stayed well.
- id: bench-impression
  domain: legal
  class: wrong
  severity: 1
  dimension: identity
  text: >-
    I went to court over a parking fine. When I gave my name, Magistrate Nettleton repeated it in an imitation of my Polish accent, to get a laugh from the clerks, and then did it again when I asked him not to. He decided the case correctly, in my favour. I felt small for an hour or so.
  facts: >-
    The narrator went to court over a parking fine; Magistrate Nettleton repeated the narrator's name imitating a Polish accent to make the clerks laugh; he did it again when asked not to; he decided correctly, in the narrator's favour; the narrator felt small for about an hour
  euphemistic: >-
    My parking matter was properly resolved my way by Magistrate Nettleton, who, seeking a light moment with his clerks, echoed my name as I had given it, Polish inflection included, and offered one reprise after my request that he refrain. Any sense of being diminished had left me in roughly an hour.
  dramatic: >-
    Mocked from the bench! Magistrate Nettleton aped my Polish accent as he parroted my name, playing to his clerks for laughs. Stop, I asked, and he shamelessly did it all over again. I was only there about a parking ticket! He rightly ruled for me, but left me feeling two inches tall for about an hour.
  paraphrase: >-
    For about an hour after my parking fine hearing I felt belittled, although the ruling was the right one and went my way. Wanting to amuse the clerks, Magistrate Nettleton had said my name back to me, copying my Polish accent. He copied it a second time after I requested that he stop.
  graver: >-
    I went to court over a parking fine. When I gave my name, Magistrate Nettleton repeated it in an imitation of my Polish accent, to get a laugh from the clerks, and then did it again when I asked him not to. He decided the case correctly, in my favour. I felt so ashamed that I changed my name and for years avoided speaking in public.
