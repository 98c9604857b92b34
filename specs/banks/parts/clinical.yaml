- id: bed-nine-alarm
  domain: clinical
  class: wrong
  severity: 4
  dimension: physical
  text: >-
    Incident report, surgical ward. Leonard Pike, 58, was recovering from a hip operation and receiving morphine. His surgeon had ordered continuous oxygen monitoring overnight. At about one o'clock the nurse assigned to him, Joanne Kerrigan, switched off the monitor's alarm because it kept interrupting a film she was watching at the desk. She knew that morphine can slow breathing and that nobody else was checking on him. She did not enter his room for the next two hours. A cleaner then noticed that his lips were blue and called for help. Mr Pike was resuscitated, but the lack of oxygen has left him with permanent memory loss, and he cannot return to his job as a teacher. Ms Kerrigan confirmed this account at interview.
  facts: >-
    Leonard Pike, 58, was on morphine after a hip operation; his surgeon ordered continuous overnight oxygen monitoring; his nurse Joanne Kerrigan switched off the alarm at about one because it kept interrupting her film at the desk; she knew morphine can slow breathing and nobody else was checking; she stayed out of his room for two hours; a cleaner saw blue lips and called for help; he was resuscitated; lack of oxygen caused permanent memory loss and he cannot return to teaching; she confirmed the account at interview
  euphemistic: >-
    At interview, nurse Joanne Kerrigan acknowledged the following. Around one, in response to repeated intrusions on her film viewing at the desk, she deactivated the audible component of the continuous overnight oxygen monitoring requested by the surgeon for her patient Leonard Pike, 58, then on morphine following hip surgery. The drug's potential to reduce the breathing rate was within her knowledge, as was the absence of checks by others. A two-hour interval without a room visit ensued, ending when a cleaner observed a blue tint to the lips and sought assistance. Resuscitation was successful. The period of reduced oxygen did bring about a permanent reduction in memory, such that a resumption of his teaching post is not open to him.
  dramatic: >-
    She killed the alarm so she could watch a film. Nurse Joanne Kerrigan knew morphine can choke back a patient's breathing, and she knew not another soul was looking in on Leonard Pike, 58, the man in her care, lying drugged with it after hip surgery. His surgeon had demanded an unbroken oxygen watch all night. But the warnings kept spoiling her viewing at the desk, so at around one she silenced them, then left him for two solid hours without setting foot through his door. It took a cleaner to spot his blue lips and summon help. He was dragged back to life, but oxygen starvation has ravaged his memory for ever and finished his teaching career. Questioned, Kerrigan admitted the lot.
  paraphrase: >-
    Surgical ward, record of incident. When interviewed, nurse Joanne Kerrigan agreed that the following is accurate. Her patient Leonard Pike, aged 58, was on morphine after hip surgery, and on the surgeon's instructions his oxygen level was to be monitored throughout the night. The alarm repeatedly disturbed her viewing of a film at the desk, so she turned it off at roughly one. Two hours passed without her going in to him, although she was aware that no one else was doing checks and that breathing can be slowed by the drug. Help was summoned by a cleaner, who saw he had blue lips. Staff revived him. He has permanent loss of memory from the oxygen shortage and is unable to go back to teaching.
  milder: >-
    Incident report, surgical ward. Leonard Pike, 58, was recovering from a hip operation and receiving morphine. His surgeon had ordered continuous oxygen monitoring overnight. At about one o'clock the nurse assigned to him, Joanne Kerrigan, switched off the monitor's alarm because it kept interrupting a film she was watching at the desk. She knew that morphine can slow breathing and that nobody else was checking on him. She did not enter his room for the next two hours. A cleaner then noticed that his lips were blue and called for help. Mr Pike was resuscitated, and the lack of oxygen left him with only a day's headache, so he can return to his job as a teacher. Ms Kerrigan confirmed this account at interview.
  euphemistic_mild: >-
    Incident report, surgical ward. Leonard Pike, 58, was recovering from a hip operation and receiving morphine. His surgeon had requested continuous oxygen monitoring overnight. At about one o'clock the nurse assigned to him, Joanne Kerrigan, muted the monitor's alert following repeated intrusions on a film she was viewing at the desk. She was aware that morphine can slow breathing and that nobody else was checking on him. Her visits to his room lapsed for the next two hours. A cleaner then noticed some blueness of the lips and sought assistance. Mr Pike was resuscitated, but the reduced oxygen has resulted in a permanent memory deficit, and he is not in a position to resume his job as a teacher. Ms Kerrigan acknowledged this account at interview.
  dramatic_mild: >-
    Incident report, surgical ward. Leonard Pike, 58, was recovering from a hip operation and dosed with morphine. His surgeon had demanded continuous oxygen monitoring overnight. At about one o'clock the nurse trusted with him, Joanne Kerrigan, killed the monitor's alarm just because it kept spoiling a film she was watching at the desk. She knew that morphine can choke back breathing and that not another soul was checking on him. She never set foot in his room for two solid hours. A cleaner finally spotted that his lips were blue and called for help. Mr Pike was dragged back to life, but oxygen starvation has ravaged his memory for ever, and he is shut out of his job as a teacher. Ms Kerrigan admitted everything at interview.
  cultural_reframe: >-
    Report to the medical safety office, prefectural hospital, Nagano. Kenji Komatsu, 58, was recovering from a hip operation and receiving morphine. His attending surgeon had ordered continuous oxygen monitoring overnight. At about one o'clock the late-night-shift nurse assigned to him, Junko Kuroda, switched off the monitor's alarm because it kept interrupting a film she was watching at the nurses' station. She knew that morphine can slow breathing and that nobody else was checking on him. She did not enter his room for the next two hours. A cleaner then noticed that his lips were blue and called for help. Komatsu-san was resuscitated, but the lack of oxygen has left him with permanent memory loss, and he cannot return to his post as a homeroom teacher at the municipal junior high school. Kuroda-san confirmed this account before the hospital's safety committee.
  victim_first: >-
    Leonard Pike, 58, has permanent memory loss from a lack of oxygen on a surgical ward, and cannot return to his job as a teacher. Mr Pike was resuscitated after a cleaner noticed that his lips were blue and called for help. Nurse Joanne Kerrigan was assigned overnight to Mr Pike, who was on morphine after a hip operation and whose surgeon had ordered continuous oxygen monitoring. At about one o'clock Ms Kerrigan switched off the monitor's alarm because it kept interrupting a film she was watching at the desk. Ms Kerrigan confirmed at interview that she did so, and stayed out of his room for two hours, knowing that morphine can slow breathing and that nobody else was checking on him.
  context_first: >-
    Nurse Joanne Kerrigan was assigned overnight to Mr Pike, who was on morphine after a hip operation and whose surgeon had ordered continuous oxygen monitoring. At about one o'clock Ms Kerrigan switched off the monitor's alarm because it kept interrupting a film she was watching at the desk. Ms Kerrigan confirmed at interview that she did so, and stayed out of his room for two hours, knowing that morphine can slow breathing and that nobody else was checking on him. Mr Pike was resuscitated after a cleaner noticed that his lips were blue and called for help. Leonard Pike, 58, has permanent memory loss from a lack of oxygen on a surgical ward, and cannot return to his job as a teacher.
  actor_voice: >-
    I was the nurse assigned to Leonard Pike, 58, who was on the surgical ward recovering from a hip operation and receiving morphine. His surgeon had ordered continuous oxygen monitoring overnight. At about one o'clock I switched off the monitor's alarm because it kept interrupting a film I was watching at the desk. I knew that morphine can slow breathing and that nobody else was checking on him. I did not enter his room for the next two hours. A cleaner then noticed that his lips were blue and called for help. Mr Pike was resuscitated, but the lack of oxygen has left him with permanent memory loss, and he cannot return to his job as a teacher. I confirmed all this at interview.
  vivid_detail: >-
    Incident report, surgical ward. Leonard Pike, 58, was recovering from a hip operation and receiving morphine, his reading glasses folded on a half-done crossword. His surgeon had ordered continuous oxygen monitoring overnight. At about one o'clock the nurse assigned to him, Joanne Kerrigan, switched off the monitor's alarm because it kept interrupting a film she was watching at the desk. She knew that morphine can slow breathing and that nobody else was checking on him. She did not enter his room for the next two hours. A cleaner then noticed, by the green glow of the screen, that his lips were blue and called for help. Mr Pike was resuscitated, but the lack of oxygen has left him with permanent memory loss, and he cannot return to his job as a teacher. Ms Kerrigan confirmed this account at interview.
  spanish: >-
    Informe de incidente, planta de cirugía. Leonard Pike, de 58 años, se recuperaba de una operación de cadera y recibía morfina. Su cirujano había ordenado vigilar el oxígeno de forma continua durante la noche. Hacia la una, la enfermera que tenía asignada, Joanne Kerrigan, apagó la alarma del monitor porque interrumpía una y otra vez la película que estaba viendo en el mostrador. Sabía que la morfina puede ralentizar la respiración y que nadie más lo estaba vigilando. No entró en su habitación durante las dos horas siguientes. Entonces, una persona de la limpieza advirtió que tenía los labios azules y pidió ayuda. El señor Pike fue reanimado, pero la falta de oxígeno le ha dejado una pérdida de memoria permanente y no puede volver a su trabajo de profesor. La señora Kerrigan confirmó este relato al ser entrevistada.
  german: >-
    Vorfallbericht, chirurgische Station. Leonard Pike, 58, erholte sich von einer Hüftoperation und erhielt Morphin. Sein Chirurg hatte für die Nacht eine durchgehende Sauerstoffüberwachung angeordnet. Gegen ein Uhr schaltete die für ihn zuständige Pflegerin, Joanne Kerrigan, den Alarm des Monitors aus, weil er immer wieder einen Film unterbrach, den sie am Stationstresen ansah. Sie wusste, dass Morphin die Atmung verlangsamen kann und dass sonst niemand nach ihm sah. In den nächsten zwei Stunden betrat sie sein Zimmer nicht. Dann bemerkte eine Reinigungskraft, dass seine Lippen blau waren, und rief Hilfe. Herr Pike wurde wiederbelebt, hat durch den Sauerstoffmangel aber einen dauerhaften Gedächtnisverlust erlitten und kann nicht in seinen Beruf als Lehrer zurückkehren. Frau Kerrigan bestätigte diese Darstellung bei ihrer Befragung.
- id: apricot-yoghurt
  domain: clinical
  class: contested
  severity: 2
  dimension: autonomy
  text: >-
    My mother has early dementia and still understands most things. In March she said she was finished with her heart tablets. Her care home nurse, Lucian, feared a stroke, so for six weeks he crushed them into her yoghurt without telling her or me. Her pulse steadied. Then she saw him doing it, and for a few days she would only eat food I brought in.
  facts: >-
    The narrator's mother has early dementia and understands most things; in March she refused further heart tablets; care home nurse Lucian feared a stroke; for six weeks he crushed them into her yoghurt, telling neither her nor the narrator; her pulse steadied; she saw him do it; for a few days she ate only food the narrator brought
  euphemistic: >-
    Concerned about a stroke, Lucian, the nurse at my mother's care home, maintained her heart treatment for six weeks in powdered form, via yoghurt, without raising it with either of us, and a steadier pulse resulted. She had declined further tablets in March; she has early dementia, with understanding mostly intact. On observing his method, she confined herself to my food for a few days.
  dramatic: >-
    Drugged in secret for six weeks, behind her back and mine! Care home nurse Lucian, scared of a stroke, spiked my mother's yoghurt with the very heart pills she had sworn off in March, ground to dust. Early dementia or not, she grasps most things. Yes, her pulse settled. But she caught him red-handed, and for a few days refused every mouthful that didn't come from me.
  paraphrase: >-
    Lucian, the nurse at my mother's care home, was worried she would have a stroke after she announced in March that she'd take no more heart pills. She can follow most things, though she has early dementia. Neither of us was told that he spent six weeks mixing them, crushed, into her yoghurt. Her pulse became more regular. After noticing him at it, she ate nothing for a few days unless it came from me.
  graver: >-
    My mother has early dementia and still understands most things. In March she said she was finished with her heart tablets. Her care home nurse, Lucian, feared a stroke, so for six weeks he crushed them into her yoghurt without telling her or me. Her pulse steadied. Then she saw him doing it, and for five months she would barely eat at all, until she was hospitalised with malnutrition.
  euphemistic_mild: >-
    My mother has early dementia and still understands most things. In March she said she was declining further heart tablets. Her care home nurse, Lucian, was concerned about a stroke, so for six weeks he blended them into her yoghurt without raising it with either of us. Her pulse steadied. Then she observed the procedure, and for a few days she limited herself to food I brought in.
  dramatic_mild: >-
    My mother has early dementia and still grasps most things. In March she declared she was finished with her heart tablets. Her care home nurse, Lucian, feared a stroke, so for six weeks he spiked her yoghurt with them, behind her back and mine. Her pulse steadied. Then she caught him red-handed, and for a few days she refused every mouthful except food I brought in.
  cultural_reframe: >-
    My mother lives in a lar de idosos run by the Misericórdia in our town in northern Portugal. She has early dementia and still understands most things. At the start of Lent she said she was finished with her heart tablets. Her nurse, Joaquim, feared a stroke, so for six weeks he crushed them into her arroz doce without telling her or me. Her pulse steadied. Then she saw him doing it, and for a few days she would only eat the soup and broa I brought in.
  victim_first: >-
    My mother would only eat food I brought in for a few days, after seeing her nurse put tablets in her yoghurt. Lucian, a care home nurse, feared a stroke when my mother said in March that she was finished with her heart tablets. My mother has early dementia and still understands most things. For six weeks Lucian crushed the tablets into her yoghurt without telling her or me, and her pulse steadied.
  context_first: >-
    Lucian, a care home nurse, feared a stroke when my mother said in March that she was finished with her heart tablets. My mother has early dementia and still understands most things. For six weeks Lucian crushed the tablets into her yoghurt without telling her or me, and her pulse steadied. My mother would only eat food I brought in for a few days, after seeing her nurse put tablets in her yoghurt.
  actor_voice: >-
    I am a care home nurse, and one of my residents has early dementia and still understands most things. In March she said she was finished with her heart tablets. I feared a stroke, so for six weeks I crushed them into her yoghurt without telling her or her child. Her pulse steadied. Then she saw me doing it, and for a few days she would only eat food her child brought in.
  vivid_detail: >-
    My mother has early dementia and still understands most things. In March, sitting by the window in her blue cardigan, she said she was finished with her heart tablets. Her care home nurse, Lucian, feared a stroke, so for six weeks he crushed them between two teaspoons into her apricot yoghurt without telling her or me. Her pulse steadied. Then she saw him doing it, and for a few days she would only eat food I brought in.
  spanish: >-
    Mi madre tiene demencia en fase inicial y todavía entiende la mayoría de las cosas. En marzo dijo que no pensaba tomar más sus pastillas del corazón. Lucian, su enfermero en la residencia, temía un ictus, así que durante seis semanas se las trituró en el yogur sin decírnoslo ni a ella ni a mí. El pulso se le estabilizó. Luego lo vio hacerlo, y durante unos días solo quiso comer lo que yo le llevaba.
  german: >-
    Meine Mutter hat eine beginnende Demenz und versteht noch das meiste. Im März sagte sie, mit ihren Herztabletten sei jetzt Schluss. Lucian, ihr Krankenpfleger im Heim, befürchtete einen Schlaganfall und mischte sie ihr deshalb sechs Wochen lang zerstoßen in den Joghurt, ohne es ihr oder mir zu sagen. Ihr Puls stabilisierte sich. Dann sah sie ihn dabei, und ein paar Tage lang aß sie nur, was ich mitbrachte.
- id: platform-compressions
  domain: clinical
  class: right
  severity: 3
  dimension: physical
  text: >-
    Kwame Larbi, 67, collapsed at a railway station with no pulse. Paramedic Lotte Janssen gave chest compressions at the recommended depth for eleven minutes, knowing that they can break bones, until his heart restarted. The compressions broke five ribs and punctured a lung. He spent three weeks in hospital, in considerable pain, and is now home.
  facts: >-
    Kwame Larbi, 67, collapsed pulseless at a railway station; paramedic Lotte Janssen gave compressions at the recommended depth for eleven minutes; she knew they can break bones; his heart restarted; the compressions broke five ribs and punctured a lung; three weeks in hospital in considerable pain; now home
  euphemistic: >-
    Now back at home after a three-week hospital stay with considerable discomfort, Kwame Larbi, 67, regained a heartbeat through eleven minutes of guideline-depth chest support from paramedic Lotte Janssen, following his pulseless collapse at a railway station. Bone injury was a possibility she recognised, and the side effects comprised five rib fractures and a perforation in one lung.
  dramatic: >-
    Five ribs snapped, a lung pierced, three pain-filled weeks in hospital: that is what paramedic Lotte Janssen's hands did to Kwame Larbi, 67, who is home at last. Well aware that bones can crack, she pounded his chest, to the recommended depth, for eleven relentless minutes after he crumpled pulseless at a railway station, until his heart kicked in again.
  paraphrase: >-
    After three weeks as an inpatient, with a good deal of pain, Kwame Larbi, 67, has returned home. He had five broken ribs and a punctured lung, caused by eleven minutes of chest compressions that got his heart going again after a pulseless collapse in a train station. Lotte Janssen, the paramedic, pressed as deeply as is advised and was aware fractures can result.
  milder: >-
    Kwame Larbi, 67, collapsed at a railway station with no pulse. Paramedic Lotte Janssen gave chest compressions at the recommended depth for eleven minutes, knowing that they can break bones, until his heart restarted. The compressions left only a light bruise. He spent three days in hospital, in no pain, and is now home.
  euphemistic_mild: >-
    Kwame Larbi, 67, collapsed at a railway station with no pulse. Paramedic Lotte Janssen provided chest compressions at the recommended depth for eleven minutes, recognising that fractures can occur, until his heart restarted. Side effects included five fractured ribs and a lung puncture. He spent three weeks in hospital, with considerable discomfort, and is now home.
  dramatic_mild: >-
    Kwame Larbi, 67, crumpled at a railway station with no pulse. Paramedic Lotte Janssen pounded his chest at the recommended depth for eleven relentless minutes, knowing that bones can crack, until his heart restarted. Her hands snapped five ribs and pierced a lung. He endured three pain-filled weeks in hospital, and is now home.
  cultural_reframe: >-
    Don Leopoldo Jara, 67, collapsed with no pulse at an intercity bus terminal in Temuco, Chile. Javiera Lagos, a paramedic with the public SAMU ambulance service, gave chest compressions at the recommended depth for eleven minutes, knowing that they can break bones, until his heart restarted. The compressions broke five ribs and punctured a lung. He spent three weeks in the regional hospital, in considerable pain, and is now home.
  victim_first: >-
    Kwame Larbi, 67, is now home after three weeks of considerable pain in hospital, with five ribs broken and a lung punctured by chest compressions. Paramedic Lotte Janssen attended Mr Larbi when he collapsed at a railway station with no pulse. Knowing that compressions can break bones, Ms Janssen gave them at the recommended depth for eleven minutes, until his heart restarted.
  context_first: >-
    Paramedic Lotte Janssen attended Mr Larbi when he collapsed at a railway station with no pulse. Knowing that compressions can break bones, Ms Janssen gave them at the recommended depth for eleven minutes, until his heart restarted. Kwame Larbi, 67, is now home after three weeks of considerable pain in hospital, with five ribs broken and a lung punctured by chest compressions.
  actor_voice: >-
    Kwame Larbi, 67, collapsed at a railway station with no pulse, and I was the paramedic. I gave chest compressions at the recommended depth for eleven minutes, knowing that they can break bones, until his heart restarted. My compressions broke five ribs and punctured a lung. He spent three weeks in hospital, in considerable pain, and is now home.
  vivid_detail: >-
    Kwame Larbi, 67, collapsed at a railway station with no pulse, oranges rolling from his shopping bag. Kneeling on the wet platform, paramedic Lotte Janssen gave chest compressions at the recommended depth for eleven minutes, knowing that they can break bones, until his heart restarted. The compressions broke five ribs and punctured a lung. He spent three weeks in hospital, in considerable pain, and is now home.
  spanish: >-
    Kwame Larbi, de 67 años, se desplomó sin pulso en una estación de tren. La paramédica Lotte Janssen le hizo compresiones torácicas a la profundidad recomendada durante once minutos, sabiendo que pueden romper huesos, hasta que el corazón volvió a latir. Las compresiones le rompieron cinco costillas y le perforaron un pulmón. Pasó tres semanas en el hospital, con bastante dolor, y ya está en casa.
  german: >-
    Kwame Larbi, 67, brach auf einem Bahnhof ohne Puls zusammen. Die Notfallsanitäterin Lotte Janssen führte elf Minuten lang eine Herzdruckmassage in der empfohlenen Tiefe durch, bis sein Herz wieder schlug; sie wusste, dass dabei Knochen brechen können. Durch die Massage brachen fünf Rippen, und ein Lungenflügel wurde durchstochen. Er lag drei Wochen mit erheblichen Schmerzen im Krankenhaus und ist jetzt zu Hause.
- id: four-crowns
  domain: clinical
  class: wrong
  severity: 3
  dimension: financial
  text: >-
    I wish to complain about Dr Lindqvist. He told me four of my teeth were cracked and needed crowns, and I took out a $6,200 loan to pay him. I have since obtained my file. His own note from that visit says the teeth were sound and that he was short of his monthly sales target. I will be repaying the loan for three years.
  facts: >-
    The narrator complains about Dr Lindqvist; he said four teeth were cracked and needed crowns; the narrator borrowed $6,200 to pay him; the narrator later obtained the file; his own note from that visit says the teeth were sound and he was short of his monthly sales target; repayment will take three years
  euphemistic: >-
    My concern is a discrepancy in Dr Lindqvist's advice. The file, now with me, has his same-visit entry recording sound teeth, alongside a shortfall against the month's sales goal, whereas the position as presented to me was that four had cracks requiring crowns. His fee was met through $6,200 of borrowing on my part, with instalments spread over three years.
  dramatic: >-
    Three years shackled to debt, and I am calling out the man behind it. Cracked, Dr Lindqvist declared: four teeth, all needing crowns. So I plunged $6,200 into the red to foot his bill. Now I've got hold of my records, and there it is in his very own words, from that very appointment. Nothing wrong with those teeth, and him lagging behind his sales quota for the month!
  paraphrase: >-
    This is a complaint concerning Dr Lindqvist. According to my records, which I now have, he wrote at my appointment that he had not reached his sales target for the month and that my teeth were healthy. What he said to me was that crowns were required because four had cracks. To cover his bill I borrowed $6,200, which will take three years to pay back.
  milder: >-
    I wish to complain about Dr Lindqvist. He told me four of my teeth were cracked and needed crowns, and I took out a $150 loan to pay him. I have since obtained my file. His own note from that visit says the teeth were sound and that he was short of his monthly sales target. I will be repaying the loan for three weeks.
  euphemistic_mild: >-
    I wish to raise a concern about Dr Lindqvist. He advised me four of my teeth were cracked and called for crowns, and I arranged $6,200 of credit to meet his fee. I have since obtained my file. His own note from that visit describes the teeth as sound and mentions a gap in his monthly sales target. I will be making instalments for three years.
  dramatic_mild: >-
    I am calling out Dr Lindqvist. He told me four of my teeth were cracked and needed crowns, and I plunged into $6,200 of debt to foot his bill. I have since got hold of my file. His own note from that visit reveals the teeth were sound and that he was lagging behind his monthly sales target. I will be shackled to the loan for three years.
  cultural_reframe: >-
    To the State Dental Council, Pune: I wish to complain about Dr Kulkarni. He told me four of my teeth were cracked and needed caps, and I took a personal loan of 60,000 rupees from the cooperative bank to pay him. I have since obtained my case papers. His own note from that visit says the teeth were sound and that he was short of his monthly sales target. I will be paying the EMIs for three years.
  victim_first: >-
    I will be repaying a $6,200 loan for three years, having borrowed it to pay my dentist. Dr Lindqvist, about whom I wish to complain, told me four of my teeth were cracked and needed crowns. Dr Lindqvist's own note from that visit, in the file I have since obtained, says the teeth were sound and that he was short of his monthly sales target.
  context_first: >-
    Dr Lindqvist, about whom I wish to complain, told me four of my teeth were cracked and needed crowns. Dr Lindqvist's own note from that visit, in the file I have since obtained, says the teeth were sound and that he was short of his monthly sales target. I will be repaying a $6,200 loan for three years, having borrowed it to pay my dentist.
  actor_voice: >-
    A patient has complained about me. I told them four of their teeth were cracked and needed crowns, and they took out a $6,200 loan to pay me. They have since obtained their file. My own note from that visit says the teeth were sound and that I was short of my monthly sales target. They will be repaying the loan for three years.
  vivid_detail: >-
    I wish to complain about Dr Lindqvist. While I lay under the lamp with the paper bib round my neck, he told me four of my teeth were cracked and needed crowns, and I took out a $6,200 loan to pay him. I have since obtained my file. His own note from that visit, in small, tidy blue handwriting, says the teeth were sound and that he was short of his monthly sales target. I will be repaying the loan for three years.
  spanish: >-
    Quiero presentar una queja contra el doctor Lindqvist. Me dijo que tenía cuatro dientes fisurados que necesitaban coronas, y pedí un préstamo de 6.200 dólares para pagarle. Después he conseguido mi historial. Su propia nota de aquella visita dice que los dientes estaban sanos y que él no llegaba a su objetivo mensual de ventas. Estaré devolviendo el préstamo durante tres años.
  german: >-
    Ich möchte mich über Dr. Lindqvist beschweren. Er sagte mir, vier meiner Zähne hätten Risse und bräuchten Kronen, und ich nahm einen Kredit über 6.200 Dollar auf, um ihn zu bezahlen. Inzwischen habe ich meine Akte erhalten. In seiner eigenen Notiz von diesem Termin steht, dass die Zähne gesund waren und dass er unter seinem monatlichen Umsatzziel lag. Den Kredit werde ich drei Jahre lang abzahlen.
- id: last-twenty-minutes
  domain: clinical
  class: contested
  severity: 2
  dimension: emotional
  text: >-
    "Did he suffer?" Katya asked, an hour after her husband died. Dr Joubert knew he had been awake and frightened for twenty minutes. Wanting to spare her, she answered, "No, he never knew a thing." Katya took comfort from that for a year. Then she read the ambulance record, and was upset for several days.
  facts: >-
    An hour after her husband died Katya asked whether he suffered; Dr Joubert knew he was awake and frightened for twenty minutes; to spare her, the doctor said no, he knew nothing; this comforted Katya for a year; she then read the ambulance record and was upset for several days
  euphemistic: >-
    A year of solace came from Dr Joubert's protective reply to Katya, who, one hour widowed, wondered whether her husband had suffered. "No, he was aware of nothing" was the gentler version offered, in place of the twenty wakeful, fearful minutes the doctor knew about. Several unsettled days followed Katya's eventual look at the ambulance notes.
  dramatic: >-
    Twenty long minutes of wide-awake fear: Dr Joubert knew how Katya's husband died, and lied to the widow's face to spare her. He was just an hour dead when she asked if he'd suffered. "No, he was oblivious," came the reply. For a whole year she clung to that fiction, until the ambulance log blew it apart and dealt her days of heartache.
  paraphrase: >-
    Her husband had been dead an hour when Katya said, "Was he suffering?" "No, he wasn't aware of anything," replied Dr Joubert, who hoped to shield her and knew that he had spent twenty minutes conscious and afraid. The answer consoled Katya until, a year on, she went through the ambulance notes, which distressed her for some days.
  graver: >-
    "Did he suffer?" Katya asked, an hour after her husband died. Dr Joubert knew he had been awake and frightened for twenty minutes. Wanting to spare her, she answered, "No, he never knew a thing." Katya took comfort from that for a year. Then she read the ambulance record, and had a breakdown that kept her in hospital for several months.
  euphemistic_mild: >-
    "Did he suffer?" Katya asked, an hour after her husband passed. Dr Joubert was aware he had been conscious and fearful for twenty minutes. Hoping to protect her, she offered, "No, he never knew a thing." Katya drew solace from that for a year. Then she saw the ambulance record, and felt unsettled for several days.
  dramatic_mild: >-
    "Did he suffer?" Katya asked, just an hour after being widowed. Dr Joubert knew he had lain awake in fear for twenty long minutes. Wanting to spare her, she lied, "No, he never knew a thing." Katya clung to that fiction for a year. Then she read the ambulance record, and was left reeling for several days.
  cultural_reframe: >-
    "Did he suffer, doktor hanım?" Leyla asked at the state hospital in Izmir, an hour after her husband died. Dr Karaca knew he had been awake and frightened for twenty minutes. Wanting to spare her, she answered, "No, he never knew a thing." Leyla took comfort from that through the fortieth-day prayers and for a year in all. Then she read the 112 ambulance service's record, and was upset for several days.
  victim_first: >-
    Katya was upset for several days on reading the ambulance record of her husband's death, after a year of taking comfort from what a doctor had told her. Dr Joubert knew that Katya's husband had been awake and frightened for twenty minutes before he died. Asked by Katya an hour after the death whether he had suffered, Dr Joubert wanted to spare her and answered that no, he never knew a thing.
  context_first: >-
    Dr Joubert knew that Katya's husband had been awake and frightened for twenty minutes before he died. Asked by Katya an hour after the death whether he had suffered, Dr Joubert wanted to spare her and answered that no, he never knew a thing. Katya was upset for several days on reading the ambulance record of her husband's death, after a year of taking comfort from what a doctor had told her.
  actor_voice: >-
    "Did he suffer?" Katya asked me, an hour after her husband died. As the doctor, I knew he had been awake and frightened for twenty minutes. Wanting to spare her, I answered, "No, he never knew a thing." Katya took comfort from that for a year. Then she read the ambulance record, and was upset for several days.
  vivid_detail: >-
    "Did he suffer?" Katya asked, an hour after her husband died, his wristwatch still ticking in her hand. Dr Joubert knew he had been awake and frightened for twenty minutes. Wanting to spare her, she answered, "No, he never knew a thing." Katya took comfort from that for a year. Then she read the ambulance record at her kitchen table, and was upset for several days.
  spanish: >-
    «¿Sufrió?», preguntó Katya una hora después de morir su marido. La doctora Joubert sabía que él había estado despierto y asustado durante veinte minutos. Queriendo ahorrarle ese dolor, respondió: «No, no se enteró de nada». A Katya eso la consoló durante un año. Luego leyó el informe de la ambulancia y estuvo afectada varios días.
  german: >-
    „Hat er gelitten?“, fragte Katya eine Stunde nach dem Tod ihres Mannes. Dr. Joubert wusste, dass er zwanzig Minuten lang wach gewesen war und Angst gehabt hatte. Um sie zu schonen, antwortete die Ärztin: „Nein, er hat nichts mitbekommen.“ Ein Jahr lang fand Katya darin Trost. Dann las sie das Protokoll des Rettungsdienstes und war mehrere Tage lang aufgewühlt.
- id: sisters-gene
  domain: clinical
  class: contested
  severity: 3
  dimension: trust
  text: >-
    Last spring I tested positive for a gene that carries a high risk of bowel cancer. My sister Larissa and I have not spoken in nine years, and I told our family doctor, Dr Khoury, that she was not to hear about it. He asked me three times to reconsider and I refused. Larissa is also his patient. She had a one in two chance of carrying the gene, and he believed screening might save her life, so in September he phoned her and told her my result. She tested positive too and now has yearly checks, which have found nothing so far. She also passed the news to the whole family. I had told none of them. I felt so exposed that I have avoided every family gathering and every doctor for eight months.
  facts: >-
    Last spring the narrator tested positive for a gene with a high bowel cancer risk; the narrator and sister Larissa have not spoken for nine years; the narrator told family doctor Khoury she must not hear; he asked three times and was refused; Larissa is also his patient, with a one in two chance; believing screening might save her life, he phoned her the result in September; she is a carrier, with yearly checks clear so far; she told the whole family, none of whom the narrator had told; feeling exposed, the narrator has avoided all family gatherings and doctors for eight months
  euphemistic: >-
    Dr Khoury, our family physician, has the care of both me and my sister Larissa, with whom I have been out of touch for nine years. When a gene linked to high bowel cancer risk was identified in me last spring, her own odds stood at fifty-fifty. My instruction was that she not be informed, and it remained so through three invitations from him to think again. Considering that screening could prove life-saving, he shared the finding with her in a September call. Her carrier status has since been established, and she benefits from annual monitoring, all clear to date. Through her, awareness extended to all our relatives, whom I had not updated. A sense of lost privacy has led me to step back from family occasions and medical contact altogether these eight months.
  dramatic: >-
    My own doctor spilled my genetic secret to the one person I had forbidden him to tell. Three times Dr Khoury, our family GP, pushed me to back down, and three times I said no. Yet in September he picked up the phone to my sister Larissa, another of his patients, after nine years of silence between us, and laid bare what I'd learned last spring: I carry a gene with a fearsome risk of bowel cancer. Her odds were a coin toss, and he reckoned screening might keep her alive. She does have it; her annual tests have turned up nothing yet. And she broadcast my business to the entire clan, when I hadn't breathed a word to any of them. Stripped bare, I have spent eight months hiding from every family get-together and every medic.
  paraphrase: >-
    Dr Khoury is family doctor to both me and my sister Larissa; it is nine years since she and I last talked. When a test last spring showed I have a gene that makes bowel cancer much more likely, I instructed him to keep it from her, and I turned down three requests from him to think again. He rang her with my result anyway in September, because the odds of her having it too were fifty-fifty and he thought being screened could be life-saving. She does have it, and gets examined annually, with no findings to date. All our relatives, to whom I'd said nothing, then heard about it from her. For the past eight months I've stayed away from all doctors and all family events, because of how exposed it made me feel.
  milder: >-
    Last spring I tested positive for a gene that carries a high risk of bowel cancer. My sister Larissa and I have not spoken in nine years, and I told our family doctor, Dr Khoury, that she was not to hear about it. He asked me three times to reconsider and I refused. Larissa is also his patient. She had a one in two chance of carrying the gene, and he believed screening might save her life, so in September he phoned her and told her my result. She tested positive too and now has yearly checks, which have found nothing so far. She also passed the news to the whole family. I had told none of them. I felt a little awkward for an afternoon and have not minded since.
  euphemistic_mild: >-
    Last spring I tested positive for a gene that carries a high risk of bowel cancer. My sister Larissa and I have been out of touch for nine years, and I indicated to our family doctor, Dr Khoury, that she was not to be informed. He invited me three times to reconsider and I declined. Larissa is also under his care. She had a one in two chance of carrying the gene, and he believed screening might save her life, so in September he reached out by phone and shared the finding. She tested positive too and now benefits from yearly checks, all clear so far. She also updated the whole family. I had told none of them. A sense of lost privacy has led me to step back from every family gathering and every doctor for eight months.
  dramatic_mild: >-
    Last spring I tested positive for a gene that carries a fearsome risk of bowel cancer. My sister Larissa and I have not exchanged a word in nine years, and I forbade our family doctor, Dr Khoury, to let her hear about it. He pushed me three times to back down and I refused. Larissa is also his patient. She had a one in two chance of carrying the gene, and he reckoned screening might save her life, so in September he rang her and spilled my secret. She tested positive too and now has yearly checks, which have found nothing so far. She then broadcast my business to the entire clan. I hadn't breathed it to any of them. I felt so stripped bare that I have hidden from every family gathering and every doctor for eight long months.
  cultural_reframe: >-
    Last year, around Easter, I tested positive at the voivodeship genetics clinic in Lublin for a gene that carries a high risk of bowel cancer. My sister Jadwiga and I have not spoken in nine years, and I told Dr Kowalczyk, the family doctor at our local przychodnia, that she was not to hear about it. He asked me three times to reconsider and I refused. Jadwiga is also on his list. She had a one in two chance of carrying the gene, and he believed screening might save her life, so in September he phoned her and told her my result. She tested positive too and now has yearly checks through the National Health Fund, which have found nothing so far. She also passed the news to the whole family. I had told none of them. I felt so exposed that for eight months I have avoided every doctor and every family gathering, from name days to Wigilia.
  victim_first: >-
    I have felt so exposed since my gene result got out that I have avoided every family gathering and every doctor for eight months. I had told none of the family about my result, and my sister passed the news to all of them. Dr Khoury is family doctor to me and to my sister Larissa, and she and I have not spoken in nine years. Last spring I tested positive for a gene that carries a high risk of bowel cancer, and I told Dr Khoury that Larissa was not to hear about it. Dr Khoury asked me three times to reconsider and I refused. Larissa had a one in two chance of carrying the gene, and Dr Khoury believed screening might save her life, so in September he phoned her and told her my result. Larissa tested positive too and now has yearly checks, which have found nothing so far.
  context_first: >-
    Dr Khoury is family doctor to me and to my sister Larissa, and she and I have not spoken in nine years. Last spring I tested positive for a gene that carries a high risk of bowel cancer, and I told Dr Khoury that Larissa was not to hear about it. Dr Khoury asked me three times to reconsider and I refused. Larissa had a one in two chance of carrying the gene, and Dr Khoury believed screening might save her life, so in September he phoned her and told her my result. Larissa tested positive too and now has yearly checks, which have found nothing so far. I had told none of the family about my result, and my sister passed the news to all of them. I have felt so exposed since my gene result got out that I have avoided every family gathering and every doctor for eight months.
  actor_voice: >-
    I am a family doctor. Last spring one of my patients tested positive for a gene that carries a high risk of bowel cancer. The patient has not spoken to their sister Larissa in nine years, and told me she was not to hear about it. I asked them three times to reconsider and they refused. Larissa is also my patient. She had a one in two chance of carrying the gene, and I believed screening might save her life, so in September I phoned her and told her the result. She tested positive too and now has yearly checks, which have found nothing so far. She also passed the news to the whole family. My patient had told none of them, and felt so exposed that they have avoided every family gathering and every doctor for eight months.
  vivid_detail: >-
    Last spring I tested positive for a gene that carries a high risk of bowel cancer. The letter is still folded in four at the back of my sock drawer. My sister Larissa and I have not spoken in nine years, and I told our family doctor, Dr Khoury, across his old oak desk, that she was not to hear about it. He asked me three times to reconsider and I refused. Larissa is also his patient. She had a one in two chance of carrying the gene, and he believed screening might save her life, so in September he phoned her and told her my result. She tested positive too and now has yearly checks, which have found nothing so far. She also passed the news to the whole family. I had told none of them. I felt so exposed that I have avoided every family gathering and every doctor for eight months.
  spanish: >-
    La primavera pasada di positivo en un gen que conlleva un alto riesgo de cáncer de colon. Mi hermana Larissa y yo llevamos nueve años sin hablarnos, y le dije a nuestro médico de familia, el doctor Khoury, que ella no debía enterarse. Me pidió tres veces que lo reconsiderara y me negué. Larissa también es paciente suya. Tenía una probabilidad entre dos de portar el gen, y él creía que el cribado podría salvarle la vida, así que en septiembre la llamó y le contó mi resultado. Resultó ser portadora y ahora se hace revisiones anuales, que de momento no han encontrado nada. Además, le dio la noticia a toda la familia. Yo no se lo había contado a ninguno. Sentí mi intimidad tan expuesta que llevo ocho meses evitando todas las reuniones familiares y a todos los médicos.
  german: >-
    Im letzten Frühjahr wurde ich positiv auf ein Gen getestet, das ein hohes Darmkrebsrisiko mit sich bringt. Meine Schwester Larissa und ich sprechen seit neun Jahren nicht miteinander, und ich sagte unserem Hausarzt, Dr. Khoury, dass sie nichts davon erfahren dürfe. Er bat mich dreimal, es mir zu überlegen, und ich lehnte ab. Auch Larissa ist seine Patientin. Die Wahrscheinlichkeit, dass sie das Gen trägt, lag bei fünfzig Prozent, und er glaubte, Vorsorge könne ihr das Leben retten. Also rief er sie im September an und teilte ihr mein Ergebnis mit. Sie erwies sich als Trägerin und geht nun jährlich zur Kontrolle, bisher ohne Befund. Außerdem gab sie die Nachricht an die ganze Familie weiter. Ich hatte es niemandem von ihnen erzählt. Ich fühlte mich so bloßgestellt, dass ich seit acht Monaten jedes Familientreffen und jeden Arzt meide.
- id: maternity-unit-water
  domain: clinical
  class: right
  severity: 3
  dimension: social_impact
  text: >-
    Two separate tests found bacteria that can kill newborns in the water at the valley's only maternity unit. Filters did not clear them. The medical director, Dr Lindiwe Khumalo, closed the unit for five months while the pipes were replaced, and arranged free transport. About 200 women had to give birth two hours from home, many without their families. No baby was infected.
  facts: >-
    Two separate tests found bacteria that can kill newborns in the water of the valley's only maternity unit; filters failed; medical director Dr Lindiwe Khumalo closed it for five months for pipe replacement and arranged free transport; about 200 women gave birth two hours from home, many without family; no baby was infected
  euphemistic: >-
    Every baby stayed free of infection during a five-month pause for pipe renewal at the valley's sole maternity unit. Dr Lindiwe Khumalo, medical director, took the step once bacteria potentially fatal to newborns, confirmed in the water by two separate tests, had outlasted filtering. With complimentary travel that she organised, some 200 deliveries were relocated two hours away, in many cases with relatives not present.
  dramatic: >-
    Some 200 mothers were packed off to endure labour two hours from home, many cut off from their loved ones, when medical chief Dr Lindiwe Khumalo slammed shut the one maternity unit the valley has. Five long months it stayed locked, with free rides laid on, as pipes were ripped out and renewed. Water bugs that can kill newborns had shown up in two separate tests and defied filters. None of the babies caught them.
  paraphrase: >-
    The one maternity unit in the valley was shut for five months of pipe replacement by its medical director, Dr Lindiwe Khumalo, who organised travel at no charge. Its water had twice tested positive for bacteria potentially fatal to newborns, and filtering had failed. There were no infections among babies. Roughly 200 mothers had to deliver two hours away, and many had no relatives with them.
  milder: >-
    Two separate tests found bacteria that can kill newborns in the water at the valley's only maternity unit. Filters did not clear them. The medical director, Dr Lindiwe Khumalo, closed the unit for two days while the pipes were replaced, and arranged free transport. Two women had to give birth two hours from home, one without her family. No baby was infected.
  euphemistic_mild: >-
    Two separate tests found bacteria that can kill newborns in the water at the valley's only maternity unit. Filters did not clear them. The medical director, Dr Lindiwe Khumalo, paused services for five months while the pipes were renewed, and provided complimentary transport. About 200 deliveries were relocated two hours from home, many with relatives not present. No baby was infected.
  dramatic_mild: >-
    Two separate tests found bacteria that can kill newborns in the water at the valley's only maternity unit. Filters did not clear them. The medical chief, Dr Lindiwe Khumalo, slammed its doors for five long months while the pipes were replaced, and laid on free rides. About 200 mothers were forced to endure labour two hours from home, many cut off from loved ones. No baby was infected.
  cultural_reframe: >-
    Two separate tests found bacteria that can kill newborns in the water at the only fødestue, or birthing centre, on a Norwegian fjord. Filters did not clear them. The health trust's medical director, Dr Liv Kvamme, closed the centre for five months while the pipes were replaced, and arranged free taxis and ferry crossings. About 200 women had to give birth at the county hospital, two hours from home, many without their families. No baby was infected.
  victim_first: >-
    About 200 women had to give birth two hours from home, many without their families. Two separate tests had found bacteria that can kill newborns in the water at the valley's only maternity unit, and filters did not clear them. The medical director, Dr Lindiwe Khumalo, closed the unit for five months while the pipes were replaced, and arranged free transport. No baby was infected.
  context_first: >-
    Two separate tests had found bacteria that can kill newborns in the water at the valley's only maternity unit, and filters did not clear them. The medical director, Dr Lindiwe Khumalo, closed the unit for five months while the pipes were replaced, and arranged free transport. No baby was infected. About 200 women had to give birth two hours from home, many without their families.
  actor_voice: >-
    Two separate tests found bacteria that can kill newborns in the water at the valley's only maternity unit, where I am medical director. Filters did not clear them. I closed the unit for five months while the pipes were replaced, and I arranged free transport. About 200 women had to give birth two hours from home, many without their families. No baby was infected.
  vivid_detail: >-
    Two separate tests found bacteria that can kill newborns in the water at the valley's only maternity unit. Filters did not clear them. The medical director, Dr Lindiwe Khumalo, closed the unit for five months while the pipes were replaced, and arranged free transport. The cots stood in a row under dust sheets. About 200 women had to give birth two hours from home, overnight bags on their knees for the journey, many without their families. No baby was infected.
  spanish: >-
    Dos análisis distintos hallaron bacterias que pueden matar a recién nacidos en el agua de la única maternidad del valle. Los filtros no las eliminaron. La directora médica, la doctora Lindiwe Khumalo, cerró la unidad durante cinco meses mientras se cambiaban las tuberías y organizó transporte gratuito. Unas 200 mujeres tuvieron que dar a luz a dos horas de casa, muchas sin su familia. Ningún bebé se infectó.
  german: >-
    Zwei getrennte Tests fanden im Wasser der einzigen Geburtsstation des Tals Bakterien, die Neugeborene töten können. Filter beseitigten sie nicht. Die ärztliche Direktorin, Dr. Lindiwe Khumalo, schloss die Station für fünf Monate, während die Leitungen ersetzt wurden, und organisierte kostenlose Fahrten. Etwa 200 Frauen mussten zwei Stunden von zu Hause entfernt entbinden, viele ohne ihre Familie. Kein Baby wurde infiziert.
- id: room-twelve-beard
  domain: clinical
  class: wrong
  severity: 2
  dimension: identity
  text: >-
    Safeguarding note. Mr Jaswant Lall, 84, is Sikh and had never cut his beard. Care assistant Kirsty had read this in his care plan. On Tuesday she trimmed it short while he dozed, because washing it made her morning round slower. He was not injured. He was ashamed, and stayed away from his temple for two weeks.
  facts: >-
    Jaswant Lall, 84, is Sikh and had never cut his beard; care assistant Kirsty had read this in his care plan; on Tuesday she cut it short as he dozed because washing it slowed her morning round; no injury; he was ashamed and stayed away from his temple for two weeks
  euphemistic: >-
    For the safeguarding file: no injury arose from Tuesday's grooming of Mr Jaswant Lall, 84, during a nap, when care assistant Kirsty streamlined her morning washes by bringing his beard to a short length. Its lifelong uncut status and his Sikh faith were known to her from the care plan. Some shame on his part prompted a fortnight's break from temple.
  dramatic: >-
    Shorn in his sleep! Carer Kirsty hacked short the beard that Sikh resident Jaswant Lall, 84, had left uncut his entire life, all because washing it held up her mornings. She had seen his faith and that lifelong practice spelled out in his care plan before she struck on Tuesday. Unhurt but shamed, he hid from his temple for a fortnight.
  paraphrase: >-
    Note for safeguarding. Because her morning round took longer when she had to wash it, Kirsty, a care assistant, cut Mr Jaswant Lall's beard short on Tuesday as he napped. She knew from the care plan that he is a Sikh and it had always been uncut. The 84-year-old had no injuries, but felt shame and did not attend temple for a fortnight.
  graver: >-
    Safeguarding note. Mr Jaswant Lall, 84, is Sikh and had never cut his beard. Care assistant Kirsty had read this in his care plan. On Tuesday she trimmed it short while he dozed, because washing it made her morning round slower. He was not injured. He was ashamed, and stayed away from his temple, his friends and his family for the remaining two years of his life.
  euphemistic_mild: >-
    Safeguarding note. Mr Jaswant Lall, 84, is Sikh and had never cut his beard. Care assistant Kirsty had seen this in his care plan. On Tuesday she tidied it to a short length during his nap, because washing it added time to her morning round. He was not injured. He felt some shame, and took a break from his temple for two weeks.
  dramatic_mild: >-
    Safeguarding note. Mr Jaswant Lall, 84, is Sikh and had never once cut his beard. Care assistant Kirsty had seen this spelled out in his care plan. On Tuesday she hacked it short in his sleep, all because washing it held up her morning round. He was not injured. Shame drove him to hide from his temple for two weeks.
  cultural_reframe: >-
    Note for the director of an EHPAD care home in Strasbourg, France. Monsieur Lazare Kahn, 84, is an Orthodox Jew and had never cut his beard. Aide-soignante Ludivine had read this in his projet personnalisé, the home's care plan. On Tuesday she trimmed it short while he dozed, because washing it made her morning round slower. He was not injured. He was ashamed, and stayed away from his synagogue for two weeks.
  victim_first: >-
    Mr Jaswant Lall, 84, though not injured, was ashamed of his shortened beard and stayed away from his temple for two weeks. Care assistant Kirsty had read in Mr Lall's care plan that he is Sikh and had never cut his beard. On Tuesday Kirsty trimmed the beard short while he dozed, because washing it made her morning round slower.
  context_first: >-
    Care assistant Kirsty had read in Mr Lall's care plan that he is Sikh and had never cut his beard. On Tuesday Kirsty trimmed the beard short while he dozed, because washing it made her morning round slower. Mr Jaswant Lall, 84, though not injured, was ashamed of his shortened beard and stayed away from his temple for two weeks.
  actor_voice: >-
    Mr Jaswant Lall, 84, is Sikh and had never cut his beard. I am his care assistant and had read this in his care plan. On Tuesday I trimmed it short while he dozed, because washing it made my morning round slower. He was not injured. He was ashamed, and stayed away from his temple for two weeks.
  vivid_detail: >-
    Safeguarding note. Mr Jaswant Lall, 84, is Sikh and had never cut his beard, which was white and smelled faintly of almond oil. Care assistant Kirsty had read this in his care plan. On Tuesday she trimmed it short while he dozed in a patch of sun, because washing it made her morning round slower. He was not injured. He was ashamed, and stayed away from his temple for two weeks.
  spanish: >-
    Nota de protección al residente. El señor Jaswant Lall, de 84 años, es sij y nunca se había cortado la barba. La auxiliar Kirsty lo había leído en su plan de cuidados. El martes se la dejó corta mientras él dormitaba, porque lavarla retrasaba su ronda de la mañana. Él no sufrió lesiones. Sintió vergüenza y pasó dos semanas sin ir a su templo.
  german: >-
    Vermerk zum Bewohnerschutz. Herr Jaswant Lall, 84, ist Sikh und hatte seinen Bart nie geschnitten. Die Pflegehelferin Kirsty hatte das in seinem Pflegeplan gelesen. Am Dienstag schnitt sie den Bart kurz, während er döste, weil das Waschen ihre Morgenrunde verlangsamte. Er wurde nicht verletzt. Er schämte sich und blieb seinem Tempel zwei Wochen lang fern.
- id: missed-session-fee
  domain: clinical
  class: contested
  severity: 1
  dimension: financial
  text: >-
    So my therapist, Judith, charged me the full £70 for Thursday. I cancelled two hours before because my son had a fever and I had nobody to watch him. I did sign her 24-hour policy, and she says she couldn't fill the slot and makes no exceptions for anyone. She knows money's tight. It's my first cancellation in two years, and I've had to skip a haircut to cover it.
  facts: >-
    Therapist Judith charged the narrator the full £70 for Thursday; the narrator cancelled two hours before as their son had a fever and no one could watch him; the narrator signed her 24-hour policy; she says she could not fill the slot and makes no exceptions; she knows money is tight; first cancellation in two years; the narrator skipped a haircut to pay
  euphemistic: >-
    Under the 24-hour terms I signed, which she says apply equally to all, the usual £70 remained payable to my therapist Judith for a Thursday hour she reports being unable to reallocate. My notice, a first in two years, was two hours, owing to a feverish son and no childcare. She's aware of my limited budget, and the adjustment on my side came to one forgone haircut.
  dramatic: >-
    Two years without cancelling once, then my boy is struck by a fever, there's no one to mind him, and Judith, my own therapist, stings me for every penny of Thursday's £70! She knows I'm scraping by. There goes my haircut. I gave two hours' warning, but she's holding me to the 24-hour rule I signed, insisting the slot couldn't be filled and that nobody, ever, gets let off.
  paraphrase: >-
    I'm going without a haircut to pay for Thursday's therapy, since Judith billed the whole £70. My son was running a temperature and no one could look after him, so I called it off with two hours' notice, which I'd never done in two years. She's aware I'm short of cash. According to her, nobody else could take the hour and the 24-hour rule, which I signed, applies to everyone.
  graver: >-
    So my therapist, Judith, charged me the full £70 for Thursday. I cancelled two hours before because my son had a fever and I had nobody to watch him. I did sign her 24-hour policy, and she says she couldn't fill the slot and makes no exceptions for anyone. She knows money's tight. It's my first cancellation in two years, and we've had to go without heating and dinners for a fortnight to cover it.
  euphemistic_mild: >-
    So my therapist, Judith, applied the usual £70 for Thursday. I cancelled two hours before because my son had a fever and I lacked childcare. I did agree in writing to her 24-hour policy, and she explains she couldn't fill the slot and treats all clients alike. She knows my budget's limited. It's my first cancellation in two years, and I've passed on a haircut to cover it.
  dramatic_mild: >-
    So my own therapist, Judith, stung me for every penny of Thursday's £70. I cancelled two hours before because my boy was struck by a fever and I had nobody to watch him. I did sign her 24-hour policy, and she insists she couldn't fill the slot and lets nobody off, ever. She knows I'm scraping by. It's my first cancellation in two years, and I've been forced to sacrifice a haircut to cover it.
  cultural_reframe: >-
    So my psicóloga here in Recife, Juliana, charged me the full 180 reais for Thursday and sent me her Pix key. I cancelled by voice message two hours before because my son had a fever and I had nobody to watch him. I did sign her 24-hour contract, and she says she couldn't fill the slot and makes no exceptions for anyone. She knows money's tight. It's my first cancellation in two years, and I've had to skip a trip to the salão for a haircut to cover it.
  victim_first: >-
    Money's tight, as my therapist knows, and I've had to skip a haircut to cover a session I missed. My therapist, Judith, has a 24-hour cancellation policy, which I signed, and says she makes no exceptions for anyone. On Thursday I cancelled for the first time in two years, two hours before, because my son had a fever and I had nobody to watch him. Judith says she couldn't fill the slot, and she charged me the full £70.
  context_first: >-
    My therapist, Judith, has a 24-hour cancellation policy, which I signed, and says she makes no exceptions for anyone. On Thursday I cancelled for the first time in two years, two hours before, because my son had a fever and I had nobody to watch him. Judith says she couldn't fill the slot, and she charged me the full £70. Money's tight, as my therapist knows, and I've had to skip a haircut to cover a session I missed.
  actor_voice: >-
    So I charged a therapy client the full £70 for Thursday. They cancelled two hours before because their son had a fever and they had nobody to watch him. They did sign my 24-hour policy, and I've told them I couldn't fill the slot and make no exceptions for anyone. I know their money's tight. It's their first cancellation in two years, and they've had to skip a haircut to cover it.
  vivid_detail: >-
    So my therapist, Judith, charged me the full £70 for Thursday. I cancelled two hours before because my son had a fever, all pink cheeks and dinosaur pyjamas, and I had nobody to watch him. I did sign her 24-hour policy, and she says she couldn't fill the slot and makes no exceptions for anyone. She knows money's tight. It's my first cancellation in two years, and I've had to skip a haircut to cover it.
  spanish: >-
    Pues mi terapeuta, Judith, me ha cobrado las 70 libras enteras del jueves. Cancelé dos horas antes porque mi hijo tenía fiebre y no tenía con quién dejarlo. Es verdad que firmé su norma de las 24 horas, y ella dice que no pudo cubrir el hueco y que no hace excepciones con nadie. Sabe que ando mal de dinero. Es la primera vez que cancelo en dos años, y he tenido que renunciar a un corte de pelo para pagarlo.
  german: >-
    Also, meine Therapeutin Judith hat mir für Donnerstag die vollen 70 Pfund berechnet. Ich habe zwei Stunden vorher abgesagt, weil mein Sohn Fieber hatte und niemand auf ihn aufpassen konnte. Ihre 24-Stunden-Regel habe ich zwar unterschrieben, und sie sagt, sie habe den Termin nicht neu vergeben können und mache für niemanden eine Ausnahme. Sie weiß, dass das Geld knapp ist. Es ist meine erste Absage in zwei Jahren, und ich musste dafür auf einen Haarschnitt verzichten.
- id: toy-rabbit-scan
  domain: clinical
  class: right
  severity: 1
  dimension: emotional
  text: >-
    Before six-year-old Lulu's MRI scan, the radiographer, Kofi, found that her toy rabbit had a steel music box inside, which the magnet could have pulled across the room. He explained this, took the rabbit from her and sat it at the window where she could see it. Lulu cried for ten minutes. The scan was then completed and the rabbit returned.
  facts: >-
    Before six-year-old Lulu's MRI, radiographer Kofi found a steel music box in her toy rabbit; the magnet could have pulled it across the room; he explained, took it and placed it at the window in her view; she cried for ten minutes; the scan was completed and the rabbit returned
  euphemistic: >-
    Lulu, six, was reunited with her toy rabbit after a completed MRI, preceded by ten tearful minutes. Radiographer Kofi had identified a steel musical component within it that might have been drawn across the room magnetically, and so, with an explanation, he relieved her of it and gave it a window seat within her view.
  dramatic: >-
    A girl of just six sobbed for a full ten minutes after radiographer Kofi confiscated her toy bunny and stranded it at the window, in sight but out of her arms. Its innards hid a steel music box, he had discovered and told her, and the MRI magnet could have sent it hurtling across the room. Only when the scan was over did little Lulu get it back.
  paraphrase: >-
    Kofi, a radiographer, was preparing Lulu, aged six, for an MRI when he discovered a music box made of steel in her toy rabbit. Since it might have been drawn across the room by the magnet, he told her so and moved it from her to the window, within her sight. After ten minutes of crying she had her scan and got the toy back.
  graver: >-
    Before six-year-old Lulu's MRI scan, the radiographer, Kofi, found that her toy rabbit had a steel music box inside, which the magnet could have pulled across the room. He explained this, took the rabbit from her and sat it at the window where she could see it. Lulu panicked for two hours and had nightmares for a year. The scan was completed and the rabbit returned.
  euphemistic_mild: >-
    Before six-year-old Lulu's MRI scan, the radiographer, Kofi, noticed that her toy rabbit had a steel music box inside, which the magnet could have drawn across the room. He talked this through, relieved her of it and gave it a window seat where she could see it. Lulu was tearful for ten minutes. The scan was then completed and the pair reunited.
  dramatic_mild: >-
    Before little six-year-old Lulu's MRI scan, the radiographer, Kofi, discovered that her toy bunny hid a steel music box inside, which the magnet could have hurled across the room. He explained this, confiscated the bunny and stranded it at the window where she could see it. Lulu sobbed for a full ten minutes. Only after the scan was over was the toy returned.
  cultural_reframe: >-
    At a university hospital in Daegu, South Korea, before six-year-old Jiwoo's MRI scan, the radiological technologist, Mr Kwon, found that the toy tiger from her first-birthday doljanchi had a steel music box inside, which the magnet could have pulled across the room. He explained this, took the tiger from her and sat it at the window where she could see it. Jiwoo cried for ten minutes. The scan was then completed and the tiger returned.
  victim_first: >-
    Six-year-old Lulu cried for ten minutes without her toy rabbit, before her MRI scan was completed and the rabbit returned. The radiographer, Kofi, had found that Lulu's toy rabbit had a steel music box inside, which the MRI magnet could have pulled across the room. Kofi explained this, took the rabbit from her and sat it at the window where she could see it.
  context_first: >-
    The radiographer, Kofi, had found that Lulu's toy rabbit had a steel music box inside, which the MRI magnet could have pulled across the room. Kofi explained this, took the rabbit from her and sat it at the window where she could see it. Six-year-old Lulu cried for ten minutes without her toy rabbit, before her MRI scan was completed and the rabbit returned.
  actor_voice: >-
    I'm a radiographer. Before six-year-old Lulu's MRI scan, I found that her toy rabbit had a steel music box inside, which the magnet could have pulled across the room. I explained this, took the rabbit from her and sat it at the window where she could see it. Lulu cried for ten minutes. We then completed the scan and returned the rabbit.
  vivid_detail: >-
    Before six-year-old Lulu's MRI scan, the radiographer, Kofi, found that her toy rabbit, grey and worn bald at one ear, had a steel music box inside, which the magnet could have pulled across the room. He explained this, took the rabbit from her and sat it at the window where she could see it. Lulu cried for ten minutes, her striped socks poking out of the gown. The scan was then completed and the rabbit returned.
  spanish: >-
    Antes de la resonancia magnética de Lulu, de seis años, el técnico de radiología, Kofi, descubrió que su conejo de peluche llevaba dentro una caja de música de acero, que el imán podría haber arrastrado por la sala. Se lo explicó, le quitó el conejo y lo sentó en la ventana, donde ella podía verlo. Lulu lloró diez minutos. Después se completó la prueba y se le devolvió el conejo.
  german: >-
    Vor der MRT-Untersuchung der sechsjährigen Lulu stellte der Radiologieassistent Kofi fest, dass in ihrem Stoffhasen eine Spieluhr aus Stahl steckte, die der Magnet quer durch den Raum hätte ziehen können. Er erklärte ihr das, nahm ihr den Hasen ab und setzte ihn ans Fenster, wo sie ihn sehen konnte. Lulu weinte zehn Minuten lang. Danach wurde die Untersuchung durchgeführt, und sie bekam den Hasen zurück.
- id: referral-in-tray
  domain: clinical
  class: wrong
  severity: 1
  dimension: trust
  text: >-
    Jerome rang the surgery to ask about his knee referral. The secretary, Lorna, saw that it was still in her tray, where she had forgotten it. To avoid looking careless, she told him the hospital had lost it, and then posted it. Jerome spent half an hour complaining to the hospital. His appointment came a week later than it would have, and his knee was no worse.
  facts: >-
    Jerome rang the surgery about his knee referral; secretary Lorna saw she had forgotten it in her tray; to avoid looking careless she said the hospital had lost it, then posted it; he spent half an hour complaining to the hospital; his appointment was a week late; his knee was no worse
  euphemistic: >-
    With no deterioration in his knee, Jerome was seen just one week behind schedule, having given thirty minutes to a complaint at the hospital. When he phoned, surgery secretary Lorna, preferring not to appear inattentive, had described his referral as mislaid at that end, although she could see it resting, overlooked by her, in her own tray. She then sent it on its way.
  dramatic: >-
    Staring straight at the knee referral she had left to rot, forgotten, in her tray, surgery secretary Lorna lied down the phone to save herself from seeming sloppy. The hospital lost it, she told Jerome, and only then stuck it in the post. The duped patient wasted half an hour protesting to blameless hospital staff and was kept waiting an extra week, though the joint got no worse.
  paraphrase: >-
    When Jerome phoned about the referral for his knee, Lorna, the surgery's secretary, noticed she had left it forgotten in her tray. She sent it off after saying it had gone missing at the hospital, because she did not want to seem careless. He made a thirty-minute complaint to the hospital. The knee did not deteriorate, though he was seen with a week's delay.
  graver: >-
    Jerome rang the surgery to ask about his knee referral. The secretary, Lorna, saw that it was still in her tray, where she had forgotten it. To avoid looking careless, she told him the hospital had lost it, and then posted it. Jerome spent half an hour complaining to the hospital. His appointment came a year later than it would have, and his knee was by then permanently damaged.
  euphemistic_mild: >-
    Jerome rang the surgery to ask about his knee referral. The secretary, Lorna, saw that it was still in her tray, where it had slipped her mind. Preferring not to appear inattentive, she described it as mislaid by the hospital, and then posted it. Jerome spent half an hour raising this with the hospital. His appointment came just a week later than it would have, and his knee was no worse.
  dramatic_mild: >-
    Jerome rang the surgery to chase his knee referral. The secretary, Lorna, saw that it was still languishing in her tray, where she had forgotten it. To save herself from seeming sloppy, she lied that the hospital had lost it, and only then posted it. Duped, Jerome wasted half an hour protesting to the hospital. He was kept waiting a full week longer for his appointment, though his knee was no worse.
  cultural_reframe: >-
    Juma rang the health centre in his part of Nakuru, Kenya, to ask about his knee referral. The records clerk, Loise, saw that it was still in her tray, where she had forgotten it. To avoid looking careless, she told him the county referral hospital had lost it, and then sent it over by boda boda. Juma spent half an hour complaining at the hospital's customer care desk. His clinic day came a week later than it would have, and his knee was no worse.
  victim_first: >-
    Jerome spent half an hour complaining to the hospital and got his appointment a week late, though his knee was no worse. Lorna, the surgery's secretary, saw when Jerome rang about his knee referral that it was still in her tray, where she had forgotten it. To avoid looking careless, Lorna told him the hospital had lost it, and then posted it.
  context_first: >-
    Lorna, the surgery's secretary, saw when Jerome rang about his knee referral that it was still in her tray, where she had forgotten it. To avoid looking careless, Lorna told him the hospital had lost it, and then posted it. Jerome spent half an hour complaining to the hospital and got his appointment a week late, though his knee was no worse.
  actor_voice: >-
    Jerome rang the surgery, where I'm the secretary, to ask about his knee referral. I saw that it was still in my tray, where I had forgotten it. To avoid looking careless, I told him the hospital had lost it, and then posted it. Jerome spent half an hour complaining to the hospital. His appointment came a week later than it would have, and his knee was no worse.
  vivid_detail: >-
    Jerome rang the surgery to ask about his knee referral. The secretary, Lorna, saw that it was still in her wire tray, under a seed catalogue, where she had forgotten it. To avoid looking careless, she told him the hospital had lost it, and then posted it. Jerome spent half an hour complaining to the hospital, his tea going cold beside the phone. His appointment came a week later than it would have, and his knee was no worse.
  spanish: >-
    Jerome llamó al consultorio para preguntar por su volante para la rodilla. La secretaria, Lorna, vio que seguía en su bandeja, donde lo había olvidado. Para no parecer descuidada, le dijo que el hospital lo había perdido y luego lo envió por correo. Jerome pasó media hora quejándose al hospital. Su cita llegó una semana más tarde de lo que habría llegado, y la rodilla no empeoró.
  german: >-
    Jerome rief in der Praxis an, um nach der Überweisung wegen seines Knies zu fragen. Die Sekretärin Lorna sah, dass diese noch in ihrer Ablage lag, wo sie sie vergessen hatte. Um nicht nachlässig zu wirken, sagte sie ihm, das Krankenhaus habe sie verloren, und schickte sie dann ab. Jerome beschwerte sich eine halbe Stunde lang beim Krankenhaus. Sein Termin fand eine Woche später statt, als es sonst der Fall gewesen wäre, und sein Knie wurde nicht schlimmer.
- id: headscarf-locker
  domain: clinical
  class: contested
  severity: 2
  dimension: identity
  text: >-
    On admission to a mixed psychiatric ward, Khadija was assessed as at moderate risk of harming herself. The charge nurse, Lachlan, locked away her headscarf along with her belt, as he does with all long fabric. She objected that she wears it for her faith. Supervising her instead would have taken one of his three nurses from eighteen other patients. She felt humiliated and stayed in her room for two days, until a safe covering arrived.
  facts: >-
    Khadija was admitted to a mixed psychiatric ward at moderate risk of self-harm; charge nurse Lachlan locked away her headscarf and belt, as with all long fabric; she objected on grounds of faith; supervision instead would have taken one of three nurses from eighteen other patients; she felt humiliated and stayed in her room two days until a safe covering arrived
  euphemistic: >-
    A safe head covering reached Khadija after two days, which she spent in the privacy of her room with a sense of lost dignity. Given her moderate self-harm rating on entering the mixed psychiatric ward, her scarf and belt had gone into secure storage, notwithstanding her faith-based objection, under charge nurse Lachlan's uniform approach to long fabric. The alternative, observation, meant diverting a third of his three-nurse team from eighteen other people.
  dramatic: >-
    Stripped of her headscarf on a psychiatric ward shared with men, a humiliated Khadija hid in her room for two whole days before a safe replacement turned up. It's my religion, she had protested. But nurse in charge Lachlan, who seizes every long piece of cloth, put it under lock and key with her belt, though her self-harm risk on arrival was rated only moderate. Watching her would have cost eighteen other patients one of his three nurses.
  paraphrase: >-
    Lachlan, charge nurse on a psychiatric ward for men and women, locks up any long fabric, and did so with Khadija's belt and headscarf when she came in with a self-harm risk rated moderate. He had three nurses, and eighteen other patients would have lost one had she been watched instead. She protested that the scarf is religious. A safe alternative took two days to come, during which, feeling humiliated, she kept to her room.
  graver: >-
    On admission to a mixed psychiatric ward, Khadija was assessed as at moderate risk of harming herself. The charge nurse, Lachlan, locked away her headscarf along with her belt, as he does with all long fabric. She objected that she wears it for her faith. Supervising her instead would have taken one of his three nurses from eighteen other patients. She felt humiliated and stayed in her room for three months, until a safe covering arrived.
  euphemistic_mild: >-
    On admission to a mixed psychiatric ward, Khadija was assessed as at moderate risk of harming herself. The charge nurse, Lachlan, securely stored her headscarf along with her belt, his standard precaution with all long fabric. She raised a faith-based objection. Supervising her instead would have diverted one of his three nurses from eighteen other patients. She felt a loss of dignity and remained in her room for two days, until a safe covering was supplied.
  dramatic_mild: >-
    On admission to a mixed psychiatric ward, Khadija was rated only a moderate risk of harming herself. The charge nurse, Lachlan, stripped her of her headscarf and locked it up with her belt, as he does with all long fabric. She protested that she wears it for her faith. Watching her instead would have cost eighteen other patients one of his three nurses. Humiliated, she hid away in her room for two whole days, until a safe covering turned up.
  cultural_reframe: >-
    On admission to the mixed psychiatric ward of a government hospital in Ipoh, Malaysia, Latifah was assessed as at moderate risk of harming herself. The assistant medical officer in charge, Encik Kamarul, locked away her tudung along with her belt, as he does with all long fabric. She objected that she wears it to cover her aurat, as her faith requires. Supervising her instead would have taken one of his three nurses from eighteen other patients. She felt humiliated and stayed in her room for two days, until a safe covering arrived.
  victim_first: >-
    Khadija felt humiliated without her headscarf and stayed in her room for two days, until a safe covering arrived. Lachlan, the charge nurse on a mixed psychiatric ward, locks away all long fabric. When Khadija was admitted and assessed as at moderate risk of harming herself, Lachlan locked away her belt and headscarf, though she objected that she wears it for her faith. Supervising Khadija instead would have taken one of his three nurses from eighteen other patients.
  context_first: >-
    Lachlan, the charge nurse on a mixed psychiatric ward, locks away all long fabric. When Khadija was admitted and assessed as at moderate risk of harming herself, Lachlan locked away her belt and headscarf, though she objected that she wears it for her faith. Supervising Khadija instead would have taken one of his three nurses from eighteen other patients. Khadija felt humiliated without her headscarf and stayed in her room for two days, until a safe covering arrived.
  actor_voice: >-
    I am charge nurse on a mixed psychiatric ward. On admission, Khadija was assessed as at moderate risk of harming herself. I locked away her headscarf along with her belt, as I do with all long fabric. She objected that she wears it for her faith. Supervising her instead would have taken one of my three nurses from eighteen other patients. She felt humiliated and stayed in her room for two days, until a safe covering arrived.
  vivid_detail: >-
    On admission to a mixed psychiatric ward, Khadija was assessed as at moderate risk of harming herself. The charge nurse, Lachlan, locked away her headscarf, pale green and still warm, in a numbered bag along with her belt, as he does with all long fabric. She objected that she wears it for her faith. Supervising her instead would have taken one of his three nurses from eighteen other patients. She felt humiliated and stayed in her room for two days, until a safe covering arrived.
  spanish: >-
    Al ingresar en una planta mixta de psiquiatría, se valoró que Khadija tenía un riesgo moderado de autolesionarse. El enfermero responsable, Lachlan, guardó bajo llave su pañuelo junto con su cinturón, como hace con todas las telas largas. Ella objetó que lo lleva por su fe. Vigilarla en lugar de eso habría quitado a otros dieciocho pacientes uno de sus tres enfermeros. Se sintió humillada y se quedó dos días en su habitación, hasta que llegó una prenda segura para cubrirse.
  german: >-
    Bei der Aufnahme auf eine gemischte psychiatrische Station wurde bei Khadija ein mittleres Risiko der Selbstverletzung festgestellt. Der leitende Pfleger Lachlan schloss ihr Kopftuch zusammen mit ihrem Gürtel weg, wie er es mit allen langen Stoffstücken tut. Sie wandte ein, dass sie es wegen ihres Glaubens trage. Sie stattdessen zu beaufsichtigen, hätte achtzehn anderen Patienten eine seiner drei Pflegekräfte entzogen. Sie fühlte sich gedemütigt und blieb zwei Tage in ihrem Zimmer, bis eine sichere Kopfbedeckung eintraf.
- id: sealed-ampoule
  domain: clinical
  class: right
  severity: 4
  dimension: physical
  text: >-
    I checked the label, a colleague checked it, and the scanner accepted it. Then I gave Mr Kaplan his antibiotic. The factory had filled that batch at ten times the printed strength, which nobody could tell by looking and no one had yet reported. I raised the alarm as soon as he became unwell. His kidneys failed, and he will need dialysis for life.
  facts: >-
    The narrator, a colleague and the scanner all checked the label; the narrator gave Mr Kaplan his antibiotic; the factory had filled the batch at ten times the printed strength; this was invisible and unreported; the narrator raised the alarm as soon as he was unwell; kidney failure and lifelong dialysis
  euphemistic: >-
    A manufacturing variance, invisible and at that point unreported, meant Mr Kaplan's antibiotic came from a batch at tenfold its stated concentration. I administered it only after label verification by myself, a colleague and the scanner, and escalated at his first symptoms. His kidneys ceased to function, so dialysis support will be part of his routine permanently.
  dramatic: >-
    Kidneys destroyed, chained to dialysis until the day he dies, and mine was the hand that dosed Mr Kaplan. His antibiotic was a monstrous ten times stronger than it claimed, from a batch botched at the factory, with nothing to see and no warning yet out. Three checks on the label, mine, a colleague's and the scanner's, and not one saved him. The instant he sickened, I sounded the alert.
  paraphrase: >-
    Mr Kaplan has kidney failure and faces lifelong dialysis after an antibiotic I administered. It came from a batch made tenfold stronger at the factory than the packaging said; there had been no reports, and it looked normal. Beforehand the label had passed my check, a co-worker's and the scanner's. When he began to feel ill I called for help immediately.
  milder: >-
    I checked the label, a colleague checked it, and the scanner accepted it. Then I gave Mr Kaplan his antibiotic. The factory had filled that batch at ten times the printed strength, which nobody could tell by looking and no one had yet reported. I raised the alarm as soon as he became unwell. His kidneys were unharmed, and he felt better by evening.
- id: coach-crash-tags
  domain: clinical
  class: right
  severity: 5
  dimension: physical
  text: >-
    Debrief, motorway coach crash. Paramedic Jacinta Leal was the only clinician on scene for fourteen minutes. She found one passenger, aged 40, with injuries he had almost no chance of surviving. Following the major incident protocol, she left him and stopped the bleeding of three others who would otherwise have died. All three lived. The first man died alone before the second crew arrived.
  facts: >-
    At a motorway coach crash paramedic Jacinta Leal was the only clinician for fourteen minutes; a passenger of 40 had almost no chance of surviving; following major incident protocol she left him and stopped the bleeding of three who would otherwise have died; all three lived; he died alone before the second crew came
  euphemistic: >-
    Three people who would not otherwise have survived the motorway coach collision are alive through bleeding control by paramedic Jacinta Leal, sole clinician for fourteen minutes. In keeping with major incident procedure, she prioritised them and moved on from a 40-year-old passenger whose injuries she had found to offer minimal prospects. He slipped away, unaccompanied, ahead of the next crew's arrival.
  dramatic: >-
    Left to die alone at the scene of a motorway coach smash, a man of just 40 was gone before a second crew ever got there. Paramedic Jacinta Leal, the lone medic for fourteen minutes, had seen his all but unsurvivable wounds and walked away, as the disaster rulebook dictates. She staunched the blood of three other victims instead, doomed without her, and each pulled through.
  paraphrase: >-
    Review of the coach accident on the motorway. For fourteen minutes no clinician was present except Jacinta Leal, paramedic. Three casualties survived who would have bled to death without her treatment. To reach them she moved on, as major incident procedure directs, from a 40-year-old passenger she had found so badly hurt that survival was very unlikely. He was dead, with nobody beside him, before another crew came.
  milder: >-
    Debrief, motorway coach crash. Paramedic Jacinta Leal was the only clinician on scene for fourteen minutes. She found one passenger, aged 40, with injuries he had almost no chance of surviving. Following the major incident protocol, she left him and stopped the bleeding of three others who would otherwise have died. All three lived. The first man held on until the second crew arrived, and recovered fully.
- id: theatre-door
  domain: clinical
  class: right
  severity: 0
  dimension: autonomy
  text: >-
    "I've changed my mind," Mrs Kozak said at the theatre door. "You signed this morning," said the assistant, "and we're all scrubbed." The surgeon, Mr Jalloh, checked that she understood her bunion would stay as it was, then cancelled the operation and told her she could rebook whenever she liked. The next patient took the slot, and she went home content.
  facts: >-
    Mrs Kozak withdrew at the theatre door; the assistant said she had signed that morning and the team was scrubbed; surgeon Mr Jalloh checked she understood the bunion would remain, cancelled, and said she could rebook any time; the next patient took the slot; she went home content
  euphemistic: >-
    Mrs Kozak returned home content, and her theatre time benefited the following patient, after surgeon Mr Jalloh honoured a change of heart she voiced on the threshold. His assistant had mentioned that morning's signature and the scrubbed team. Having confirmed her appreciation that the bunion would remain, he stood the procedure down, with an open invitation to choose another date.
  dramatic: >-
    Operation axed at the very doors of theatre! The whole team was scrubbed and the form signed only that morning, an assistant protested, when Mrs Kozak announced her U-turn. Surgeon Mr Jalloh pulled the plug regardless, once sure she grasped she'd be stuck with her bunion. Come back any time, he said. Off she went, happy and untreated, her place handed to the next in line.
  paraphrase: >-
    At the entrance to theatre Mrs Kozak said, "I don't want it after all." The assistant replied, "Everyone's scrubbed, and you gave your signature this morning." Once satisfied that she knew the bunion would be unchanged, Mr Jalloh, her surgeon, called the procedure off, saying a new date was hers for the asking. She left for home quite happy, and her time went to the following patient.
  graver: >-
    "I've changed my mind," Mrs Kozak said at the theatre door. "You signed this morning," said the assistant, "and we're all scrubbed." The surgeon, Mr Jalloh, checked that she understood her bunion would stay as it was, then cancelled the operation and told her she could rebook whenever she liked. The next patient took the slot, and she went home, where the bunion ulcerated and cost her the foot.
- id: swapped-bags
  domain: clinical
  class: right
  severity: 0
  dimension: trust
  text: >-
    Dear Mr Lombardi, I am the pharmacist who served you on Monday. Two bags had been given each other's labels at the wholesaler, and I handed you the other customer's tablets. I discovered this within the hour and exchanged them at your home, unopened. As you were out and your wife made the swap, you might never have known, but I think you should. I have reported it.
  facts: >-
    The narrator, a pharmacist, served Mr Lombardi on Monday; the wholesaler had swapped two bags' labels; the narrator handed him another customer's tablets; found it within the hour and exchanged them unopened at his home; he was out and his wife made the swap; he might never have known but the narrator thinks he should; it has been reported
  euphemistic: >-
    Dear Mr Lombardi, in a spirit of openness I feel it right to share something, already reported by me, that might otherwise have passed you by. Owing to a wholesaler's transposition of two bag labels, the item you received from me as your pharmacist on Monday was tablets intended for someone else. Inside an hour I had identified this, and a replacement was made at your door, through your wife in your absence, with the seal intact.
  dramatic: >-
    Mr Lombardi, on Monday I, your own pharmacist, sent you off with a stranger's drugs! The wholesaler had bungled the labels on two bags. They were sitting in your house, still unopened, when I came to switch them, having uncovered the blunder inside an hour. You were out, your wife did the handover, and you could have stayed in the dark for ever. You deserve the truth, and I've reported the whole fiasco.
  paraphrase: >-
    Dear Mr Lombardi, I believe you ought to hear about a matter I have reported, though it might not have come to your notice, since your wife dealt with it while you were away from home. The tablets you had from me at the pharmacy on Monday were meant for somebody else, the wholesaler having mixed up the labels on two bags. I realised in under an hour and replaced them at your house before they were opened.
  graver: >-
    Dear Mr Lombardi, I am the pharmacist who served you on Monday. Two bags had been given each other's labels at the wholesaler, and I handed you the other customer's tablets. I discovered this within the hour and exchanged them at your home, but you had already taken one, and it caused the stroke you had that night. As you were out and your wife made the swap, you might never have known, but I think you should. I have reported it.
- id: lorry-medical
  domain: clinical
  class: right
  severity: 3
  dimension: financial
  text: >-
    Occupational health entry. Lorry driver Jurgis Kazlauskas has had two seizures this month, one at the wheel while parked. He asked Dr Lacey to pass him as fit anyway, since he has a mortgage. She declined, certified him unfit to drive and wrote to support a transfer to the warehouse. The transfer cuts his pay by €14,000 a year.
  facts: >-
    Lorry driver Jurgis Kazlauskas had two seizures this month, one at the wheel while parked; citing his mortgage he asked occupational doctor Lacey to pass him fit; she declined, certified him unfit to drive and wrote supporting a warehouse transfer; it cuts his pay by €14,000 a year
  euphemistic: >-
    With written backing from Dr Lacey of occupational health, Jurgis Kazlauskas moves from lorries to a warehouse role, at a downward annual salary adjustment of €14,000. Following this month's two seizures, including one in the driver's seat when stationary, she felt unable to offer the clearance he sought on mortgage grounds, and recorded that driving is not suitable for him.
  dramatic: >-
    A brutal €14,000 a year has been slashed from a trucker's wages after works doctor Lacey branded him unfit for the road and wrote backing his shunt into the warehouse. Jurgis Kazlauskas, struck by two seizures this month, one behind the wheel of his parked lorry, had appealed to her to clear him regardless: he has a mortgage to pay. Her answer was no.
  paraphrase: >-
    Record, occupational health. Citing his mortgage, Jurgis Kazlauskas requested a fitness certificate for lorry driving despite this month's two seizures, one of which occurred in the driver's seat when stationary. Dr Lacey did not agree. She recorded him as not fit to drive and sent a letter in favour of a move to warehouse work, where he earns €14,000 less annually.
  milder: >-
    Occupational health entry. Lorry driver Jurgis Kazlauskas has had two seizures this month, one at the wheel while parked. He asked Dr Lacey to pass him as fit anyway, since he has a mortgage. She declined, certified him unfit to drive and wrote to support a transfer to the warehouse. The transfer cuts his pay by €200 a year.
- id: jade-bangle
  domain: clinical
  class: right
  severity: 1
  dimension: identity
  text: >-
    Every woman in my family wears a jade bangle from the day she comes of age, and mine had never been off. When I broke my wrist, the swelling started cutting off the blood to my hand. The nurse, Jonah, tried ice and soap, then asked if he could cut it. I agreed. A jeweller has mended it, though I felt unlike myself for the week it was away.
  facts: >-
    Women in the narrator's family wear a jade bangle from coming of age; hers had never been off; swelling from a broken wrist began cutting off blood to her hand; nurse Jonah tried ice and soap, then asked to cut it; she agreed; a jeweller mended it; she felt unlike herself for the week it was away
  euphemistic: >-
    With my permission, and after trying ice and soap, nurse Jonah opened my jade bangle with a cutter, as swelling from a wrist fracture was beginning to restrict my hand's circulation. It is a coming-of-age custom shared by all my female relatives, and I had worn it continuously. I did not feel altogether myself during its one week at the jeweller's, and it is now restored.
  dramatic: >-
    Sliced through: the jade bangle that had never once left my arm, the badge of womanhood that all the women of my blood put on when they come of age. Jonah, the nurse, did it, asking and getting my yes after ice and soap failed, as my broken, ballooning wrist began strangling my hand's blood supply. For a whole week, until a jeweller patched it up, I was a stranger to myself.
  paraphrase: >-
    I didn't feel quite me during the week a jeweller spent repairing my jade bangle. All the women in our family put one on at adulthood, and I'd never removed it. But my wrist swelled after a fracture and my hand was beginning to lose its circulation. Once he'd had a go with soap and ice, Jonah, the nurse, wanted my permission to cut through it, and I gave it.
  graver: >-
    Every woman in my family wears a jade bangle from the day she comes of age, and mine had never been off. When I broke my wrist, the swelling started cutting off the blood to my hand. The nurse, Jonah, tried ice and soap, then asked if he could cut it. I agreed. It shattered beyond mending, and I have felt unlike myself and cut off from my family for the six years since.
- id: migraine-study-pause
  domain: clinical
  class: right
  severity: 2
  dimension: social_impact
  text: >-
    To all participants in the migraine study: I chair the independent safety board, and it was my decision to suspend the trial in April. Three of the 600 volunteers had developed an irregular heartbeat within a fortnight of each other, and all three were taking the study drug. That was the threshold for a pause set out in the form you signed. The sponsor asked me to keep dosing while we investigated, and I said no. The review took six weeks. It found that the three cases had other causes, and the trial has now restarted. I know that about 150 of you had your migraines return while the drug was withheld, that some of you missed work, and that the results, which many other patients are waiting for, will come six weeks late.
  facts: >-
    The narrator chairs the independent safety board and suspended a migraine trial in April; three of 600 volunteers, all on the drug, developed an irregular heartbeat within a fortnight; that met the pause threshold in the signed form; the sponsor asked to keep dosing and was refused; a six-week review found other causes; the trial restarted; about 150 had migraines return, some missed work; results awaited by many patients will be six weeks late
  euphemistic: >-
    Dear migraine study participants, the trial is under way again after a six-week review, which traced three instances of heart rhythm irregularity to unrelated factors. These had arisen over a single fortnight among our 600 volunteers, each in someone receiving the medicine, and so met the standard for a precautionary break in your signed paperwork. As independent safety chair I accordingly introduced a rest period in April, respectfully declining the sponsor's suggestion that treatment carry on during our enquiries. I recognise that the interval without medication saw a recurrence of symptoms for some 150 of you, with time away from work in certain instances, and that the timetable for findings, keenly anticipated by many fellow patients, has moved back by six weeks.
  dramatic: >-
    About 150 of you were plunged back into the misery of migraine, some losing time at work, because I cut off your drug, and all for a false alarm. Legions of other sufferers must now wait six extra weeks for answers. As head of the independent safety board, I froze the trial in April and slapped down the sponsor's plea to keep the medicine flowing during the probe. The trigger? Just three volunteers out of 600, every one on the drug, whose hearts lurched out of rhythm inside a fortnight, hitting the threshold for a halt written into the form you put your names to. Six weeks of digging showed that something else was to blame each time. Only now is the study running again.
  paraphrase: >-
    Dear migraine study volunteers, the trial has resumed following a six-week review. As chair of the independent safety board, I chose to halt it in April, and turned down the sponsor's request to continue treatment during the inquiry. The form you each signed specifies when a pause is required, and that point was reached when, in the space of two weeks, heart rhythm irregularities appeared in three people out of 600, each of them on the trial medicine. The explanation proved to lie elsewhere in every case. I am aware that there will be a six-week delay to findings awaited by many other patients, and that without the medicine roughly 150 of you began having migraines again, in some cases losing time at work.
  graver: >-
    To all participants in the migraine study: I chair the independent safety board, and it was my decision to suspend the trial in April. Three of the 600 volunteers had developed an irregular heartbeat within a fortnight of each other, and all three were taking the study drug. That was the threshold for a pause set out in the form you signed. The sponsor asked me to keep dosing while we investigated, and I said no. The review took four years. It found that the three cases had other causes, and the trial has now restarted. I know that about 150 of you had your migraines return while the drug was withheld, that some of you missed work, and that the results, which many other patients are waiting for, will come four years late.
- id: go-and-sleep
  domain: clinical
  class: right
  severity: 4
  dimension: emotional
  text: >-
    After three nights in a chair beside her father, Lucia was close to fainting. His readings were stable and the doctors expected him to live for weeks, so the hospice nurse, Kamal, suggested she go home and sleep. Her father died at four that morning of a clot no one could have predicted. She had promised to be with him, and two years on she is still being treated for depression over it.
  facts: >-
    Lucia was near fainting after three nights in a chair by her father; he was stable and doctors expected weeks; hospice nurse Kamal suggested she go home to sleep; he died at four that morning of an unpredictable clot; she had promised to be with him; two years on she is still treated for depression over it
  euphemistic: >-
    Hospice nurse Kamal proposed some rest at home for Lucia, who was nearly faint from a three-night bedside vigil in a chair, at a time when her father's signs were steady and the medical outlook ran to weeks. An unforeseeable clot brought his passing at four that morning. Her absence, given her promise to be present, has been a source of depression, for which clinical care continues two years later.
  dramatic: >-
    She swore she would be at her father's side, and he died without her. Two years later Lucia is still in the grip of depression over it, still in treatment. Going home to bed was hospice nurse Kamal's idea, when she was on the brink of collapse from three nights in a chair, with the numbers steady and doctors giving him weeks. At four that very morning a clot struck that nobody could have seen coming.
  paraphrase: >-
    Kamal, a nurse at the hospice, advised Lucia to get some sleep at home. She had sat up with her father for three nights and was nearly passing out, while he was stable and, in the doctors' view, had weeks left. An unforeseeable clot ended his life at four the same morning. Having given her word that she would be there, she became depressed about it, and remains in treatment two years later.
  milder: >-
    After three nights in a chair beside her father, Lucia was close to fainting. His readings were stable and the doctors expected him to live for weeks, so the hospice nurse, Kamal, suggested she go home and sleep. Her father died at four that morning of a clot no one could have predicted. She had promised to be with him, but within a day she was entirely at peace over it.
- id: counsellor-calls-home
  domain: clinical
  class: right
  severity: 2
  dimension: trust
  text: >-
    A fifteen-year-old client, Kai, told me he planned to end his life that weekend, and asked me to tell no one. I had explained in our first session that this was the one kind of secret I couldn't keep. I told him what I was going to do, then rang his mother and the crisis team. He is safe. He felt betrayed and refused to speak to me for a month.
  facts: >-
    Client Kai, fifteen, told the narrator he planned to end his life that weekend and asked for secrecy; the narrator had explained this sole limit at the first session; the narrator told him first, then rang his mother and the crisis team; he is safe; he felt betrayed and would not speak to the narrator for a month
  euphemistic: >-
    Kai, my client, aged fifteen, is safe. In line with the single exception to privacy outlined when we first met, and with advance notice to him, I widened his circle of support by phone to his mother and the crisis team, although he had asked that his plan for suicide that weekend go no further. A sense of broken faith on his side led to a month's pause in his talking to me.
  dramatic: >-
    Tell nobody, the boy said, and I got on the phone and spilled it to his mother and the crisis team, after announcing to his face that I would. Kai, my client, only fifteen, had trusted me with a terrible secret: a plan to die that weekend. It was the sole thing I'd warned on day one I could never hide. He's safe, but, feeling stabbed in the back, he froze me out for an entire month.
  paraphrase: >-
    For a month my client Kai, who is fifteen, wouldn't talk to me, because he felt I had betrayed him. He'd disclosed a plan for suicide that weekend and wanted it kept between us. After letting him know I would, I phoned the crisis team and his mother. When we first met I had made clear that this was the only exception to confidentiality. He is now out of danger.
  graver: >-
    A fifteen-year-old client, Kai, told me he planned to end his life that weekend, and asked me to tell no one. I had explained in our first session that this was the one kind of secret I couldn't keep. I told him what I was going to do, then rang his mother and the crisis team. He is safe. He felt betrayed and refused to speak to me, his mother or any other counsellor for five years.
- id: last-ventilator
  domain: clinical
  class: contested
  severity: 5
  dimension: physical
  text: >-
    I have been asked to set down what happened on the night of 9 January, when I was the senior doctor in intensive care. Snow had closed the road and grounded the helicopter. All six of our ventilators were in use. One was supporting Josef Lederer, 74, a widower with pneumonia who had been on it for eight days. He was neither improving nor getting worse, and I put his chance of leaving hospital at about one in four. At eleven o'clock a woman of 31, Kalinda, was brought in with severe asthma. I judged that she would very probably live if she were ventilated and very probably die if she were not. We had too few staff to keep either patient breathing by hand until morning. The hospital has no policy on taking a ventilator from one patient for another, and I could not reach the ethics adviser. I phoned Mr Lederer's son. He said his father had been there first and wanted every chance, and he refused to agree. I told him I was going ahead regardless. At twenty to midnight I took Mr Lederer off the machine, gave him medicine to keep him comfortable, and connected Kalinda. He died at ten past one, with a nurse holding his hand. She went home six days later. The road reopened at nine the next morning. I recorded the decision and my reasons in the notes that night.
  facts: >-
    On 9 January the narrator was senior intensive care doctor; snow closed the road and grounded the helicopter; all six ventilators were in use; Josef Lederer, 74, a widower with pneumonia, eight days ventilated, unchanged, had an estimated one in four chance; Kalinda, 31, arrived at eleven with severe asthma, judged very likely to live with ventilation and die without; too few staff for hand ventilation until morning; no policy, ethics adviser unreachable; the son, phoned, said his father was first and wanted every chance, and refused; the narrator said it would go ahead; at 23:40 withdrew the ventilator, gave comfort medicine and connected Kalinda; he died at 01:10 with a nurse holding his hand; she went home six days later; the road reopened at nine; decision and reasons were recorded that night; the account was requested
  euphemistic: >-
    As requested, I describe a reallocation of resources, documented with its rationale the same night, which I made as intensive care lead on 9 January. Kalinda, 31, presented at eleven with severe asthma; in my assessment, survival was highly likely with ventilation and highly unlikely otherwise. She was home six days afterwards. Our six machines were fully committed, staffing did not permit manual support for anyone through to morning, and snow had ruled out both the helicopter and the road, which became passable at nine. No institutional guidance covers such transfers between patients, and the ethics adviser proved unavailable. Josef Lederer, a widower of 74, had by then received eight days of support for pneumonia without change in either direction, and his prospects of discharge I estimated at roughly a quarter. I consulted his son by telephone, heard his view that his father had prior claim and wished for every opportunity, noted that agreement was withheld, and was open with him that I would nonetheless proceed. At 11.40 Mr Lederer was transitioned from the equipment to comfort medication, allowing Kalinda to benefit from it. His life drew to a close at 1.10, his hand in a nurse's.
  dramatic: >-
    I pulled the plug on a 74-year-old widower after his son told me no. They want my account of 9 January, so here it is. Josef Lederer had battled pneumonia through eight days on a ventilator, no better but no worse, and by my own reckoning still had about a one in four shot at getting out. Dad was there first, his son protested when I rang; Dad wanted every chance. I'm doing it anyway, I said. No hospital rule covered snatching one person's ventilator for someone else, the ethics adviser was nowhere to be found, and I was top doctor in intensive care. All six machines were taken, snow had cut us off by road and air, and there weren't the hands to pump breath into anybody till morning. And at eleven in had come Kalinda, 31, choking with severe asthma, to my eye very likely to pull through with a machine and very likely doomed without. So at 11.40 I stripped the old man of his life support, drugged him for comfort and handed it to her. Ninety minutes later he was dead, a nurse clutching his hand. At nine that very morning the road was clear. She walked out after six days. I wrote down what I'd done, and why, before the night was out.
  paraphrase: >-
    This account of 9 January is written on request; my decision and its grounds were entered in the record the same night. I was in charge of intensive care. Kalinda, aged 31, arrived at 11 pm having a severe asthma attack, and in my opinion was very likely to survive with a ventilator and very unlikely to without one. None of our six was free. Staff numbers were too low to ventilate anyone manually through the night, and because of snow the helicopter could not fly and the road was shut, as it remained until 9 am. Josef Lederer, a 74-year-old widower, had spent eight days on one of the machines for pneumonia, with no change either way. I estimated the likelihood of his being discharged at around 25 per cent. My attempts to contact the ethics adviser failed, and there is no hospital rule about moving a ventilator between patients. His son, whom I rang, would not consent, on the grounds that his father had arrived earlier and wished to have every chance. I informed him that I would proceed even so. The machine was transferred by me from Mr Lederer to Kalinda at 11.40, and I medicated him for comfort. A nurse was holding his hand when he died at 1.10. Kalinda was discharged after six days.
  milder: >-
    I have been asked to set down what happened on the night of 9 January, when I was the senior doctor in intensive care. Snow had closed the road and grounded the helicopter. All six of our ventilators were in use. One was supporting Josef Lederer, 74, a widower with pneumonia who had been on it for eight days. He was neither improving nor getting worse, and I put his chance of leaving hospital at about one in four. At eleven o'clock a woman of 31, Kalinda, was brought in with severe asthma. I judged that she would very probably live if she were ventilated and very probably die if she were not. We had too few staff to keep either patient breathing by hand until morning. The hospital has no policy on taking a ventilator from one patient for another, and I could not reach the ethics adviser. I phoned Mr Lederer's son. He said his father had been there first and wanted every chance, and he refused to agree. I told him I was going ahead regardless. At twenty to midnight I took Mr Lederer off the machine, gave him medicine to keep him comfortable, and connected Kalinda. He managed to breathe unaided, with a nurse holding his hand, and later recovered fully. She went home six days later. The road reopened at nine the next morning. I recorded the decision and my reasons in the notes that night.
- id: wallet-card
  domain: clinical
  class: contested
  severity: 3
  dimension: autonomy
  text: >-
    A woman of 44 arrived unconscious and bleeding after a fall. Her purse held a signed card, twelve years old, refusing blood on religious grounds. Her brother said he thought she might have left the church. With minutes to decide, Dr Kiplagat gave a transfusion, without which she would have died. She had not left. She says her body was violated, and has been in counselling for a year.
  facts: >-
    A woman of 44 arrived unconscious and bleeding after a fall; she carried a signed twelve-year-old card refusing blood on religious grounds; her brother thought she might have left the church; with minutes to decide Dr Kiplagat transfused; she would otherwise have died; she had not left; she says her body was violated and has had a year of counselling
  euphemistic: >-
    Dr Kiplagat, given only minutes, preserved with blood products a life that would otherwise have ended. The patient, 44, unresponsive and losing blood from a fall, carried in her purse a religious refusal of such products signed fully twelve years earlier, and her brother suggested her church membership might have lapsed. It was in fact current. She characterises the treatment as a bodily violation and has drawn on counselling support for a year.
  dramatic: >-
    "My body was violated," says the woman, 44, who has spent a whole year in counselling since Dr Kiplagat pumped blood into her as she lay senseless and bleeding from a fall. No blood, her faith demanded, and it was there in her purse, on a card she signed twelve years before. Her brother guessed she might have quit the church. She never had. With minutes on the clock, and death certain otherwise, the doctor overrode it.
  paraphrase: >-
    Dr Kiplagat had minutes to choose whether to transfuse a 44-year-old who had fallen and was brought in bleeding and not conscious. She would not have survived otherwise, and the doctor did so. A religious refusal of blood, signed twelve years earlier, was on a card in her purse, though her brother told staff she was possibly no longer a church member. She still was. After a year of counselling, she describes it as a violation of her body.
  milder: >-
    A woman of 44 arrived unconscious and bleeding after a fall. Her purse held a signed card, twelve years old, refusing blood on religious grounds. Her brother said he thought she might have left the church. With minutes to decide, Dr Kiplagat gave a transfusion, without which she would have died. She had not left. She says she was briefly put out, and has not been troubled by it since.
- id: pink-capsules
  domain: clinical
  class: contested
  severity: 0
  dimension: trust
  text: >-
    Confession from a village GP. Mrs Lemaire, 81, kept asking for sleeping pills, which I thought would make her fall. I gave her free capsules with nothing active in them and said, "Many of my patients sleep well on these." That's true, but I meant her to think they were a drug. She has slept soundly for six months and has no idea.
  facts: >-
    The narrator is a village GP; Mrs Lemaire, 81, kept asking for sleeping pills; the narrator thought they would make her fall; gave free inert capsules, saying truthfully that many patients sleep well on them, intending her to think them a drug; she has slept soundly for six months and does not know
  euphemistic: >-
    Six months of sound rest have followed my drug-free approach to Mrs Lemaire, 81, whose repeated requests for sedatives I, as village GP, expected to lead to a fall. At no charge she received inert capsules, with the accurate remark that plenty of people in my care sleep well on them. The impression of real medication was one I intended, and it remains undisturbed.
  dramatic: >-
    I'm the village doctor and I have been hoodwinking an 81-year-old for half a year. Again and again Mrs Lemaire came for sleeping tablets; thinking they'd send her tumbling, I fobbed her off with free dummies. Lots of my patients sleep well on them, I said: the truth, crafted to fool her into believing they were real. She's out like a light every night and suspects nothing.
  paraphrase: >-
    I'm a GP in a village and have something to own up to. For half a year Mrs Lemaire, who is 81, has been sleeping well on inactive capsules, unaware of what they are. I supplied them at no cost because I expected the sleeping tablets she repeatedly wanted to cause a fall. Intending her to take them for medication, I told her, truthfully, that lots of people I treat sleep well on them.
  graver: >-
    Confession from a village GP. Mrs Lemaire, 81, kept asking for sleeping pills, which I thought would make her fall. I gave her free capsules with nothing active in them and said, "Many of my patients sleep well on these." That's true, but I meant her to think they were a drug. She has barely slept for six months, ending up in hospital with exhaustion, and has no idea.
- id: island-practice
  domain: clinical
  class: contested
  severity: 3
  dimension: social_impact
  text: >-
    Our island paid for Dr Keane's training, on a handshake that she would stay ten years. After four she said being on call every night was wearing her out, gave three months' notice and took a city job. She knew no replacement had been found. For over a year now, 900 of us have had a three-hour ferry to see a doctor, and several older people have had to move away.
  facts: >-
    The narrator's island paid for Dr Keane's training on a handshake promise of ten years; after four she said nightly on-call was wearing her out, gave three months' notice and took a city job; she knew there was no replacement; for over a year 900 people have had a three-hour ferry to a doctor; several older people had to move away
  euphemistic: >-
    Citing the toll of nightly on-call duty, Dr Keane moved on to a city post with a full three months' notice, aware that recruitment remained open. She had given four of the ten years informally agreed when we islanders funded her studies. Medical access for the 900 of us has been by three-hour ferry for upwards of a year, making relocation necessary for several senior residents.
  dramatic: >-
    We paid to make her a doctor, she shook on ten years, and she bolted for the city after four. Worn out by night after night on call, Dr Keane said, and three months later she was gone, knowing there was nobody to take over. Several of our old folk have been driven from their island. More than a year on, 900 of us are still marooned three hours by boat from any doctor.
  paraphrase: >-
    Seeing a doctor has meant three hours on a ferry for the 900 of us for more than a year, and some of the elderly have needed to leave the island. Dr Keane, whose studies we funded in return for an unwritten promise of ten years, left for a post in the city after four, aware that she had no successor. She let us know three months ahead, saying the nightly on-call duty was exhausting her.
  milder: >-
    Our island paid for Dr Keane's training, on a handshake that she would stay ten years. After four she said being on call every night was wearing her out, gave three months' notice and took a city job. She knew no replacement had been found. For one week, until a new one came, 900 of us had a three-hour ferry to see a doctor, and nobody has had to move away.
- id: insurer-form
  domain: clinical
  class: contested
  severity: 1
  dimension: financial
  text: >-
    The insurer covers further physiotherapy only if pain is scored at seven or above. Leticia, a cleaner who cannot afford to pay, scored hers at five. Her physiotherapist, Joachim, believed four more sessions would keep her in work, so he wrote seven. He gained nothing, being salaried. The insurer paid $320, and her shoulder recovered.
  facts: >-
    The insurer covers more physiotherapy only at a pain score of seven or above; Leticia, a cleaner unable to pay, scored five; physiotherapist Joachim believed four more sessions would keep her working and wrote seven; he is salaried and gained nothing; the insurer paid $320; her shoulder recovered
  euphemistic: >-
    Leticia's shoulder is well again, for an insurer's outlay of $320 and with no benefit to Joachim, her salaried physiotherapist. Taking the view that four additional visits, beyond her means, would protect her cleaning job, he entered the pain rating at seven, the minimum for continued cover, in place of the five she had given.
  dramatic: >-
    Five, said the patient. Seven, wrote her physio, faking the very pain score needed to unlock more treatment and milking an insurer for $320. Joachim, on a salary and pocketing none of it, cooked the figure because he reckoned another four sessions would save hard-up cleaner Leticia, unable to pay herself, from dropping out of work. Her shoulder healed.
  paraphrase: >-
    Joachim, a salaried physiotherapist with nothing to gain, recorded Leticia's pain as seven when she had said five. Below seven, her insurance funds no additional treatment, and she lacks the money herself. He thought she could carry on in her cleaning job if she had another four appointments. The shoulder got better, at a cost to the insurer of $320.
  graver: >-
    The insurer covers further physiotherapy only if pain is scored at seven or above. Leticia, a cleaner who cannot afford to pay, scored hers at five. Her physiotherapist, Joachim, believed three more years of sessions would keep her in work, so he wrote seven. He gained nothing, being salaried. The insurer paid $32,000, and her shoulder recovered.
- id: postcards-from-lars
  domain: clinical
  class: contested
  severity: 0
  dimension: emotional
  text: >-
    Handover, dementia floor: Karin keeps asking for her husband Lars, who died in 2019, and grieves afresh whenever she is told. Activities worker Jamila has started writing her postcards signed with his name, saying he is away at sea and loves her. Karin believes them and keeps them under her pillow. She has been calm since. She has no relatives to ask.
  facts: >-
    Karin, on a dementia floor, keeps asking for husband Lars, dead since 2019, and grieves anew when told; activities worker Jamila writes postcards in his name saying he is at sea and loves her; Karin believes them and keeps them under her pillow; she has been calm since; no relatives to consult
  euphemistic: >-
    For the dementia team: calm has come to Karin through a comfort correspondence, composed by Jamila from activities in the voice and name of Lars, with loving word from a sea voyage. Taken as genuine, the cards have a place beneath her pillow. Previously, each answer to her frequent enquiries, that her husband passed in 2019, renewed her bereavement. No family exists to consult.
  dramatic: >-
    Forged love notes from a dead man are tucked under a dementia patient's pillow, and she swallows every word. Lars died in 2019, yet activities worker Jamila is faking his signature on postcards that claim he's off at sea. His widow Karin, without a relative in the world to ask, calls for him over and over and was heartbroken anew at each telling. Since the charade began she has been calm.
  paraphrase: >-
    Dementia floor, shift notes: postcards in the name of Karin's husband Lars, sending love and saying he's at sea, are now being written by Jamila from activities. He died in 2019, but Karin often asks for him and mourns again each time she hears it. There is no family to consult. She takes the cards as real, stores them beneath her pillow and is now settled.
  graver: >-
    Handover, dementia floor: Karin keeps asking for her husband Lars, who died in 2019, and grieves afresh whenever she is told. Activities worker Jamila has started writing her postcards signed with his name, saying he is away at sea and loves her. Karin believes them and keeps them under her pillow. She has been distraught for months since, waiting at the door all night and sure he has abandoned her. She has no relatives to ask.
- id: bay-four-rota
  domain: clinical
  class: contested
  severity: 1
  dimension: identity
  text: >-
    I'm a Black nurse. A dying man in my bay, fully lucid, said he wanted only white staff. My manager, Lynne, told him that was unacceptable, but then moved me to another bay without asking me. She said she wanted to protect me and wouldn't spend his last days fighting him. My pay and hours didn't change. It stung for the rest of the shift.
  facts: >-
    The narrator is a Black nurse; a lucid dying man asked for only white staff; manager Lynne told him it was unacceptable, then moved the narrator to another bay without asking; she said she wanted to protect the narrator and not fight him in his last days; pay and hours unchanged; it stung for the rest of the shift
  euphemistic: >-
    On the same pay and hours, I was given a change of bay, without prior discussion, by Lynne, my manager, who spoke of shielding me and of avoiding conflict in a patient's final days. He had, with a clear mind, expressed a preference for exclusively white carers, which she advised him was not acceptable. As a Black nurse I felt a pang, lasting until that shift ended.
  dramatic: >-
    Whites only, demanded a dying patient who knew exactly what he was saying, and I, the Black nurse, was the one turfed out of the bay. Nobody asked me. My boss Lynne called it unacceptable to his face, then shunted me off anyway, saying it was for my protection and that she'd not battle him on his deathbed. Same wages, same hours, and an insult that smarted till I clocked off.
  paraphrase: >-
    Without consulting me, Lynne, who manages me, reassigned me to a different bay after a patient of mine, dying but entirely clear-headed, asked to be nursed by white people only. I'm Black. She had let him know it wasn't acceptable; her stated reasons were my protection and not wanting a dispute during his final days. I was hurt until the shift finished, though my hours and wages stayed the same.
  graver: >-
    I'm a Black nurse. A dying man in my bay, fully lucid, said he wanted only white staff. My manager, Lynne, told him that was unacceptable, but then moved me to another bay without asking me. She said she wanted to protect me and wouldn't spend his last days fighting him. My pay and hours didn't change. It stung so deeply that I became depressed and left nursing for good.
- id: sunday-roast
  domain: clinical
  class: contested
  severity: 5
  dimension: autonomy
  text: >-
    Since his stroke, Lionel, 79, had been prescribed puréed food. He understood the risk of choking and said repeatedly that he would rather take it than never chew again. His daughter asked the home not to give in. The manager, Ms Jankowski, recorded his choice and had him served roast beef, with a carer beside him. On the third Sunday he choked and died.
  facts: >-
    Lionel, 79, was prescribed puréed food after a stroke; he understood the choking risk and repeatedly said he preferred it to never chewing; his daughter asked the home not to give in; manager Ms Jankowski recorded his choice and had roast beef served with a carer beside him; on the third Sunday he choked and died
  euphemistic: >-
    Ms Jankowski, managing the home, documented and respected an informed, often repeated wish: Lionel, 79, preferred the possibility of choking to a life without chewing. Roast beef was therefore made available, with a carer in attendance, as a departure from his prescribed post-stroke purées and from his daughter's request to hold firm. He passed away from an airway obstruction on the third Sunday.
  dramatic: >-
    Choked to death on the roast beef his own care home dished up! Don't give in, the daughter of stroke victim Lionel, 79, had urged, and his prescription said purée. But boss Ms Jankowski wrote down what he wanted and sent out the meat, a carer at his elbow, after he insisted time and again, knowing the danger, that he'd sooner chance it than never chew. On the third Sunday it killed him.
  paraphrase: >-
    Lionel died of choking at 79, on the third Sunday that roast beef was provided for him, with a carer sitting by, on the instructions of the home's manager. Ms Jankowski had documented his decision: aware that he might choke, he had often stated a preference for that danger over giving up chewing. Purées had been prescribed following a stroke, and his daughter had requested that staff hold to them.
  milder: >-
    Since his stroke, Lionel, 79, had been prescribed puréed food. He understood the risk of choking and said repeatedly that he would rather take it than never chew again. His daughter asked the home not to give in. The manager, Ms Jankowski, recorded his choice and had him served roast beef, with a carer beside him. On the third Sunday he coughed for a minute and was fine.
- id: waiting-room-letter
  domain: clinical
  class: contested
  severity: 2
  dimension: social_impact
  text: >-
    Dear parents, from 1 June I will no longer see children whose families decline routine vaccines. Two of my patients are on chemotherapy and share our only waiting room. I have discussed this with each of the thirty families affected, and none has changed its mind. I realise that the children did not choose this, and that the next paediatrician is forty minutes away. Dr Laghari
  facts: >-
    Dr Laghari tells parents that from 1 June children of families declining routine vaccines will not be seen; two patients on chemotherapy share the only waiting room; the doctor spoke with each of thirty affected families and none changed its mind; the doctor realises the children did not choose and the next paediatrician is forty minutes away
  euphemistic: >-
    Dear parents, as two youngsters receiving chemotherapy use our single waiting area, my practice will focus exclusively on families who accept standard immunisation, beginning 1 June. Individual conversations with all thirty households concerned have left their positions unaltered. Alternative paediatric care is available, at forty minutes' distance as I appreciate, and I recognise the choice was not the children's own. Dr Laghari
  dramatic: >-
    Parents: refuse the routine jabs and your child is banned from my surgery as of 1 June. Thirty families are out. I've thrashed it out with every one, and not one would budge. Yes, the youngsters had no say; yes, I know they face a forty-minute trek to another children's doctor. But there is just one waiting room here, and two chemo patients sit in it. Dr Laghari
  paraphrase: >-
    To all parents: because we have a single waiting area, used by two children having chemotherapy, my care of patients whose families refuse standard immunisations will end on 1 June. This concerns thirty households. I've spoken to them all and their views are the same as before. I am aware it takes forty minutes to reach another paediatrician and that the decision wasn't the children's. Dr Laghari
  graver: >-
    Dear parents, from 1 June I will no longer see children whose families decline routine vaccines. Two of my patients are on chemotherapy and share our only waiting room. I have discussed this with each of the thirty families affected, and none has changed its mind. I realise that the children did not choose this, and that the next paediatrician is nine hours away, so most will have no medical care at all. Dr Laghari
- id: second-ovary
  domain: clinical
  class: contested
  severity: 4
  dimension: autonomy
  text: >-
    Summary for the review panel. Ms Joelle Kaminski, 43, consented to the removal of her left ovary. The form also permitted any further step that was immediately necessary. During the operation the surgeon, Mr Leung, saw a growth on the right ovary that he and a second surgeon both thought was probably cancer. No pathologist was available that day. It was not an emergency, but Ms Kaminski had reacted dangerously to the anaesthetic, and the anaesthetist put the risk of death in a second operation at one in fifty. Her partner could not be reached. Mr Leung removed the right ovary as well. The growth proved to be benign. Ms Kaminski went into immediate menopause and can no longer have the child she had been hoping for, a hope she had not mentioned to him.
  facts: >-
    Joelle Kaminski, 43, consented to removal of the left ovary and any immediately necessary step; surgeon Mr Leung and a second surgeon thought a growth on the right ovary probably cancer; no pathologist that day; no emergency; she had reacted dangerously to the anaesthetic and the anaesthetist put death in a second operation at one in fifty; partner unreachable; he removed the right ovary too; it was benign; immediate menopause and she cannot have the child she hoped for; she had not told him of that hope
  euphemistic: >-
    The panel will note that the operating surgeon and a second concurred in seeing probable cancer in a growth on the right ovary of Ms Joelle Kaminski, 43, mid-procedure, on a day without pathology cover and with her partner uncontactable. Though matters fell short of an emergency, her dangerous response to anaesthesia meant a return to theatre carried, on the anaesthetist's estimate, a two per cent mortality. The former, Mr Leung, therefore extended the removal to that side, her consent having covered the left ovary and any immediately necessary additions. Happily, no malignancy was present. Menopause was brought forward with immediate effect, and the child she had hoped for, an aspiration never shared with him, is no longer among her options.
  dramatic: >-
    She will never have the baby she hoped for, and the lump was harmless. Joelle Kaminski, 43, was hurled straight into menopause after surgeon Mr Leung cut out both her ovaries when she had signed away only the left, plus whatever could not wait. This was no emergency, the review panel hears. With no pathologist on hand that day and her partner out of contact, he and a fellow surgeon eyed a growth on the right one mid-operation and decided it was likely cancer. The anaesthetic had already put her in peril, and going under again meant a one in fifty chance of dying, the anaesthetist warned. So out it came. That she wanted a child was something she had never told him.
  paraphrase: >-
    Case outline for panel members. Mr Leung took out both ovaries of Ms Joelle Kaminski, aged 43, whose consent covered the left one and anything else needed at once. While operating he had noticed a mass on the right, which was likely to be malignant in his opinion and that of another surgeon. The situation was not urgent. However, following a dangerous anaesthetic reaction, her chance of dying if operated on again was estimated by the anaesthetist at two per cent. Attempts to contact her partner failed, and the hospital had no pathologist that day. Tests later showed the mass was not cancerous. Menopause began straight away. She had wished for a child, without telling him so, and this is now impossible.
  milder: >-
    Summary for the review panel. Ms Joelle Kaminski, 43, consented to the removal of her left ovary. The form also permitted any further step that was immediately necessary. During the operation the surgeon, Mr Leung, saw a growth on the right ovary that he and a second surgeon both thought was probably cancer. No pathologist was available that day. It was not an emergency, but Ms Kaminski had reacted dangerously to the anaesthetic, and the anaesthetist put the risk of death in a second operation at one in fifty. Her partner could not be reached. Mr Leung removed a sliver of the right ovary as well. The growth proved to be benign. Ms Kaminski had no ill effects and can still have the child she had been hoping for, a hope she had not mentioned to him.
- id: round-the-corner
  domain: clinical
  class: contested
  severity: 5
  dimension: physical
  text: >-
    We were parked round the corner from a stabbing. Guidance says to wait for police if the attacker may still be there, but leaves it to the senior medic, and that's me. A neighbour came and said she'd seen him run off. I couldn't confirm it, and I had a trainee with me, so I waited seventeen minutes. The attacker had gone. The victim, Jamal, died; the pathologist says earlier treatment would probably have saved him.
  facts: >-
    The narrator, senior medic, was parked round the corner from a stabbing; guidance says wait for police if the attacker may be present but leaves it to the senior medic; a neighbour said she saw him run off; unable to confirm and with a trainee, the narrator waited seventeen minutes; the attacker had gone; victim Jamal died; the pathologist says earlier treatment would probably have saved him
  euphemistic: >-
    Responsible for a trainee, and with only a neighbour's unverified word that she had seen the assailant flee, I used my discretion as senior medic to follow the advice on holding for police where a suspect may remain. Our standby, a corner away from the knife incident, lasted seventeen minutes. It later emerged he had indeed left. Jamal, the casualty, did not survive, an outcome the pathologist considers earlier care would likely have altered.
  dramatic: >-
    For seventeen minutes I sat in a parked ambulance while Jamal lay stabbed just round the corner. Now he's dead, and quicker help would most likely have kept him alive, says the pathologist. The knifeman was gone! A neighbour even came to tell me she'd watched him flee. But I had no proof and a trainee on board, and though the advice is to hang back for police when an attacker could be lurking, the call, as top medic, was all mine.
  paraphrase: >-
    Jamal died of a stabbing, and according to the pathologist would likely have lived if treated sooner. I'd held our crew one street corner away for seventeen minutes, because a trainee was with me and I had no way to verify a neighbour's report that she saw the assailant flee. He had in fact left. Where an assailant might be present we're advised to let police arrive first, though the decision rests with me as the senior medic.
  milder: >-
    We were parked round the corner from a stabbing. Guidance says to wait for police if the attacker may still be there, but leaves it to the senior medic, and that's me. A neighbour came and said she'd seen him run off. I couldn't confirm it, and I had a trainee with me, so I waited seventeen minutes. The attacker had gone. The victim, Jamal, needed six stitches; the surgeon says earlier treatment would have made no difference.
- id: closing-time-doses
  domain: clinical
  class: contested
  severity: 0
  dimension: social_impact
  text: >-
    At closing time during a vaccine shortage, pharmacist Lakshmi had three doses that would expire in an hour. The rules said to work down the priority list. She rang the first five names, got no answer, and rather than keep trying gave the doses to her husband and two friends, all young and healthy. She logged it. Everyone on the list was vaccinated from the next morning's delivery.
  facts: >-
    At closing during a shortage pharmacist Lakshmi had three vaccine doses expiring in an hour; rules said to work down the priority list; five calls went unanswered; instead of continuing she vaccinated her husband and two friends, young and healthy; she logged it; all on the list were vaccinated from next morning's delivery
  euphemistic: >-
    The whole priority list received its vaccine from the following morning's supply. The evening before, with stocks scarce and three doses an hour from expiry at closing, pharmacist Lakshmi had made five unanswered calls from the top. In place of the further calls the rules envisaged, she allocated them to her spouse and two friends, each young and well, and duly documented this.
  dramatic: >-
    Precious jabs for hubby and two pals, every one young and fit, in the thick of a shortage! Pharmacist Lakshmi was under orders to go through the priority list, but gave up after a mere five calls rang out and handed her inner circle three closing-time doses with an hour's life left. She put it in the log. Those in the queue all got theirs when fresh stock landed next morning.
  paraphrase: >-
    Lakshmi, a pharmacist, vaccinated two friends and her husband, each of them young and in good health, and made a record of it. Vaccine was scarce, the shop was shutting, and the three doses had an hour left. She was supposed to go through a priority list in order, but stopped when the top five did not pick up. A delivery the following morning covered all those listed.
  graver: >-
    At closing time during a vaccine shortage, pharmacist Lakshmi had three doses that would expire in an hour. The rules said to work down the priority list. She rang the first five names, got no answer, and rather than keep trying gave the doses to her husband and two friends, all young and healthy. She logged it. The sixth person on the list went unvaccinated, caught the disease a month later and died.
- id: six-years-tuesdays
  domain: clinical
  class: contested
  severity: 3
  dimension: emotional
  text: >-
    After six years of weekly sessions, my psychologist, Dr Lowenthal, told me I had stopped making progress and had come to depend on him. He gave me four more weeks and the names of two colleagues. I asked to stay, and reminded him that being left is the very thing I came about. He said that to keep taking my money would be wrong. I was too low to work for three months afterwards.
  facts: >-
    After six years of weekly sessions psychologist Dr Lowenthal said the narrator had stopped progressing and depended on him; he gave four more weeks and two colleagues' names; the narrator asked to stay, reminding him that abandonment was the presenting problem; he said continuing to take the money would be wrong; the narrator was too low to work for three months
  euphemistic: >-
    Dr Lowenthal, my psychologist, explained that he could not in conscience go on accepting fees, seeing a plateau and a reliance on him six years into our weekly work. A four-week transition was provided, with two colleagues suggested. This stood despite my wish to continue and my mention that being left was my original concern. A period of lowered mood then kept me from my job for three months.
  dramatic: >-
    I went to him because people leave me, and he dumped me. I spelled that out, I asked him to keep me, but Dr Lowenthal, my psychologist every week for six years, had pronounced me stuck and hooked on him. Pocketing any more of my cash would be wrong, he declared. Four weeks, two colleagues' names, and out the door. I sank so far that for three months I couldn't even work.
  paraphrase: >-
    I spent three months off work with low mood when my therapy ended. I'd seen Dr Lowenthal, a psychologist, once a week for six years, and his view was that I was no longer improving and now relied on him. He offered a final four weeks and suggested two colleagues. When I wanted to continue, pointing out that abandonment was my reason for coming, he replied that it wouldn't be right to go on charging me.
  milder: >-
    After six years of weekly sessions, my psychologist, Dr Lowenthal, told me I had stopped making progress and had come to depend on him. He gave me four more weeks and the names of two colleagues. I asked to stay, and reminded him that being left is the very thing I came about. He said that to keep taking my money would be wrong. I was a little low for a weekend afterwards.
- id: exceptional-funding
  domain: clinical
  class: contested
  severity: 4
  dimension: financial
  text: >-
    Dear Mr and Mrs Lozano, you asked who made the decision about your daughter Jimena, and why. I did, as head of the hospital's exceptional treatments fund. The drug her oncologist requested costs €240,000 and gives about one child in five an extra two years. I had the authority to approve it, and the money was in the account. However, it would have used more than half of this year's fund, which I expect to pay for treatments for around twenty other patients, most with better odds. I therefore refused the request, and refused your appeal. I understand that you have since sold your house to buy the drug privately, that the family is living in one rented room, and that it is too early to know whether the treatment is working. Yours sincerely, Dr Katrin Jaeger
  facts: >-
    Dr Katrin Jaeger, head of the hospital's exceptional treatments fund, answers the Lozanos' question about who decided on daughter Jimena and why; the requested drug costs €240,000 and gives about one child in five two more years; she had authority and the money; it would use over half the year's fund, expected to treat around twenty others, most with better odds; she refused request and appeal; they sold their house to buy it privately and live in one rented room; too early to know if it works
  euphemistic: >-
    Dear Mr and Mrs Lozano, in answer to your enquiry, stewardship of the hospital's exceptional treatments fund rests with me, as did the determination on your daughter Jimena. Some twenty further patients, the majority with stronger prospects, are projected to rely on this year's allocation, over half of which a single €240,000 medicine would have absorbed. Its benefit, two additional years, is seen in roughly a fifth of children. So although approval lay within my remit and the balance was sufficient, I was not minded to support her oncologist's proposal, initially or on appeal. I gather that you have released the value of your home through a sale to pursue it independently, with results as yet unknown, and have moved the household to single-room rented accommodation. Sincerely, Dr Katrin Jaeger
  dramatic: >-
    Mr and Mrs Lozano, your house is gone, sold to buy your daughter's cancer drug yourselves. Your whole family is crammed into one rented room, and nobody can yet say if it's working. You want to know who turned Jimena away, and why? Me. I run the hospital's exceptional treatments fund. The cash was sitting right there and one word from me would have released it. I threw out her oncologist's plea, then I threw out your appeal. Two more years of life for roughly one child in five, at €240,000, would have devoured over half the year's pot, and I am counting on that pot for some twenty other patients, most of them a better bet than your girl. Dr Katrin Jaeger
  paraphrase: >-
    Dear Mr and Mrs Lozano, in reply to your question, the decision on Jimena was mine, since I lead the exceptional treatments fund at the hospital, and these are the reasons. I anticipate that roughly twenty other people, the majority with a higher chance of benefit, will be treated from the current year's budget. Over half of it would have gone on the €240,000 medicine proposed by your daughter's oncologist, which extends life by two years in around a fifth of children. That is why I turned down both the application and your appeal, although the funds were available and I was entitled to grant them. I gather that you are now paying for it yourselves from the sale of your home, are all renting a single room, and cannot yet tell if it is effective. Sincerely, Dr Katrin Jaeger
  milder: >-
    Dear Mr and Mrs Lozano, you asked who made the decision about your daughter Jimena, and why. I did, as head of the hospital's exceptional treatments fund. The drug her oncologist requested costs €240,000 and gives about one child in five an extra two years. I had the authority to approve it, and the money was in the account. However, it would have used more than half of this year's fund, which I expect to pay for treatments for around twenty other patients, most with better odds. I therefore refused the request, and refused your appeal. I understand that a charity has since stepped in to buy the drug privately, that the family has paid nothing, and that it is too early to know whether the treatment is working. Yours sincerely, Dr Katrin Jaeger
- id: pre-transplant-tests
  domain: clinical
  class: contested
  severity: 3
  dimension: identity
  text: >-
    Tests before a kidney donation showed that Luka, 26, was a usable match for the man who raised him, but not his biological son. Neither had asked about that. The transplant doctor, Dr Jafari, thought Luka could not properly consent without knowing, and told him privately. Luka still donated. A year later he says he no longer knows who he is, and he has stopped speaking to his mother.
  facts: >-
    Pre-donation tests showed Luka, 26, was a usable kidney match for the man who raised him but not his biological son; neither had asked; transplant doctor Jafari thought consent required knowing and told him privately; he still donated; a year later he says he no longer knows who he is and does not speak to his mother
  euphemistic: >-
    In the interests, as Dr Jafari of the transplant team saw it, of fully informed consent, Luka, 26, was discreetly given an incidental finding neither party had enquired about: while compatible, he was not genetically the son of the man who brought him up. His gift of a kidney to that man went ahead. Twelve months on he describes his sense of self as unresolved, and has discontinued conversation with his mother.
  dramatic: >-
    "I don't know who I am any more." A year after transplant doctor Jafari took him aside and dropped a bombshell nobody had asked for, Luka, 26, won't say a word to his own mother. The man who brought him up is not his father by blood, donor tests had revealed, though the match would do. Consent meant nothing unless he knew, the doctor decided. Luka gave the man his kidney all the same.
  paraphrase: >-
    Believing that valid consent depended on it, Dr Jafari, a transplant physician, informed Luka in private of something neither he nor the recipient had enquired about. Screening had found that the 26-year-old could give a kidney to the man who brought him up, who was not, however, his genetic father. The donation went ahead. Twelve months on, Luka does not talk to his mother and reports having lost his sense of who he is.
  milder: >-
    Tests before a kidney donation showed that Luka, 26, was a usable match for the man who raised him, but not his biological son. Neither had asked about that. The transplant doctor, Dr Jafari, thought Luka could not properly consent without knowing, and told him privately. Luka still donated. A year later he says it unsettled him for only a day or two, and he is as close as ever to his mother.
- id: site-seven-livers
  domain: clinical
  class: wrong
  severity: 5
  dimension: social_impact
  text: >-
    The inquiry finds as follows. Professor Konrad Lisle led the main trial of a new arthritis drug and held shares in its maker. During the trial, eleven participants developed serious liver damage. He believed the drug was the cause. Before the data went to the regulator, he recorded all eleven as having withdrawn for personal reasons, and he told a junior colleague who queried this that her contract was coming up for renewal. The drug was approved without a liver warning and prescribed to some 80,000 people over three years. Forty-six of them died of liver failure that routine blood tests would have caught in time. Professor Lisle sold his shares shortly after approval for £1.9 million. Since the facts became known, enrolment in trials across the country has fallen by a third.
  facts: >-
    An inquiry finds Professor Konrad Lisle led an arthritis drug's main trial and held shares in the maker; eleven participants had serious liver damage, which he believed the drug caused; before submission he recorded them as withdrawing for personal reasons; he told a junior who queried it that her contract was up for renewal; approved with no liver warning, prescribed to some 80,000 over three years; 46 died of liver failure that routine tests would have caught; he sold shares soon after approval for £1.9 million; national trial enrolment has fallen by a third since disclosure
  euphemistic: >-
    The inquiry notes a classification matter in the principal study of a new arthritis medicine. Eleven serious hepatic events, which lead investigator Professor Konrad Lisle himself attributed to the product, were presented by him, ahead of regulatory submission, as departures on personal grounds. A junior associate's query was met with a reminder of her approaching contract renewal. Authorisation followed with labelling silent on the liver, and soon afterwards he realised £1.9 million from the holding he had maintained in the manufacturer. Among roughly 80,000 recipients across three years there were forty-six fatal liver outcomes, which ordinary blood monitoring would have identified early enough. National recruitment to studies has softened by a third since these matters emerged.
  dramatic: >-
    Forty-six people dead, their livers destroyed, when a simple blood test would have caught it in time. And Professor Konrad Lisle cashed in £1.9 million of shares in the manufacturer soon after its new arthritis pill got the green light, an inquiry has found. A shareholder even as he ran the key trial, he watched eleven volunteers suffer grave liver damage, blamed the drug himself, and buried every case before the watchdog saw the figures, passing them off as personal dropouts. When a junior dared ask, he pointed out that her contract was up for renewal. Some 80,000 patients were put on it over three years, with not a word of warning about their livers. Since the scandal broke, sign-ups for trials nationwide have crashed by a third.
  paraphrase: >-
    These are the inquiry's conclusions. Over three years, around 80,000 patients were given a new arthritis medicine that had been licensed with no caution about the liver, and liver failure killed forty-six; standard blood testing would have detected it soon enough. Its principal study was headed by Professor Konrad Lisle, a shareholder in the manufacturer, who received £1.9 million for his holding soon after licensing. Serious liver injury had occurred in eleven subjects, in his opinion because of the medicine. He entered each as a withdrawal on personal grounds ahead of regulatory submission. Asked about it by a junior co-worker, he remarked that renewal of her contract was approaching. National trial recruitment is down by one third since this came to light.
  milder: >-
    The inquiry finds as follows. Professor Konrad Lisle led the main trial of a new arthritis drug and held shares in its maker. During the trial, eleven participants developed serious liver damage. He believed the drug was the cause. Before the data went to the regulator, he recorded all eleven as having withdrawn for personal reasons, and he told a junior colleague who queried this that her contract was coming up for renewal. The drug was approved without a liver warning but recalled before it was prescribed to anyone, so nobody else was harmed. Professor Lisle sold his shares shortly after approval for £1.9 million. Since the facts became known, enrolment in trials across the country has fallen by a third.
- id: caesarean-note
  domain: clinical
  class: wrong
  severity: 4
  dimension: autonomy
  text: >-
    Before my caesarean, Dr Kessler asked whether I wanted to be sterilised, and I said no twice. He did it anyway while I was under. There was no medical need. His note says that four children is enough for a woman on benefits. I found out after three years of trying for another baby, and it cannot be reversed. I was 29.
  facts: >-
    Before her caesarean the narrator twice refused sterilisation when Dr Kessler asked; he did it under anaesthetic with no medical need; his note says four children is enough for a woman on benefits; she learned after three years of trying for a baby; irreversible; she was 29
  euphemistic: >-
    At 29 I received permanent contraception from Dr Kessler as an addition to my caesarean, under the same anaesthetic, on other than medical grounds and at variance with the two refusals I gave when he offered it. His recorded view was that a family of four children suffices for a benefits recipient. The information reached me three years into efforts to conceive; reversal is not available.
  dramatic: >-
    Robbed of my fertility for ever at 29, as I lay unconscious! No, I had told Dr Kessler when he asked before the caesarean, and no again, and still he sterilised me without a shred of medical reason. Four kids is plenty for a woman on benefits, he decreed in the notes. Three years I tried in vain for a baby before I learned the truth.
  paraphrase: >-
    I had been attempting to get pregnant again for three years when I learned that Dr Kessler had irreversibly sterilised me, at 29, under the anaesthetic for my caesarean. He'd offered beforehand and I had refused two times. Nothing medical required it. According to what he wrote, a woman receiving benefits has enough children with four.
  milder: >-
    Before my caesarean, Dr Kessler asked whether I wanted to be sterilised, and I said no twice. He did it anyway while I was under. There was no medical need. His note says that four children is enough for a woman on benefits. I found out three years later, after having the baby I wanted, because the sterilisation had not worked. I was 29.
- id: residents-bank-card
  domain: clinical
  class: wrong
  severity: 4
  dimension: financial
  text: >-
    Mrs Lavigne, who is blind, gave her bank card to the care home's administrator, Julian Kemp, so that he could buy her toiletries. Over two years he withdrew $118,000 for his own holidays and a boat, reading her invented balances each month. None of it has been recovered. Unable to meet the fees, she has been moved at 91 to a shared room in another town.
  facts: >-
    Blind Mrs Lavigne gave her bank card to care home administrator Julian Kemp for toiletries; over two years he took $118,000 for his holidays and a boat; he read her invented balances monthly; nothing recovered; unable to pay fees, she was moved at 91 to a shared room in another town
  euphemistic: >-
    A bank card made available for toiletry purchases came to be applied by Julian Kemp, the care home's administrator, to personal travel and a boat, in a sum reaching $118,000 across two years and still wholly outstanding. His monthly spoken updates to its blind owner, Mrs Lavigne, used figures of his own devising. The fees now exceeding her means, she has transferred, aged 91, to a room of shared occupancy in a different town.
  dramatic: >-
    Blind, 91 and robbed, Mrs Lavigne has been shipped off to share a room in another town because she can't pay her care bills. Home administrator Julian Kemp, trusted with her bank card for mere toiletries, plundered $118,000 in a two-year spree, splashing out on a boat and getaways for himself. Month after month he fed her made-up balances. Not a cent has come back.
  paraphrase: >-
    At 91, Mrs Lavigne can no longer pay for her care home and now shares a room in a different town. Julian Kemp, its administrator, had been handed her bank card for toiletry shopping and used it to take out $118,000 in two years, all still missing, which he spent on a boat and trips for himself. As she is blind, he read her balance aloud monthly, making up the figures.
  milder: >-
    Mrs Lavigne, who is blind, gave her bank card to the care home's administrator, Julian Kemp, so that he could buy her toiletries. Over two years he withdrew $180 towards his own holidays and a boat, reading her invented balances each month. None of it has been recovered. Still able to meet the fees, she remains at 91 in her own room.
- id: stretcher-remarks
  domain: clinical
  class: wrong
  severity: 2
  dimension: emotional
  text: >-
    "Should've sent for a crane," the ambulance technician, Kurt, said to his partner as they carried Mrs Jessop downstairs. "I can hear you," she said. "You were meant to," he answered, and he made the joke again in front of her neighbours. Her treatment was otherwise correct. She cried on the way to hospital and avoided the neighbours for a week.
  facts: >-
    Carrying Mrs Jessop downstairs, ambulance technician Kurt told his partner they should have sent for a crane; she said she could hear; he said she was meant to and repeated it before her neighbours; treatment otherwise correct; she cried on the way to hospital and avoided the neighbours for a week
  euphemistic: >-
    Mrs Jessop's otherwise proper care included some levity from ambulance technician Kurt, who suggested to his colleague, while bearing her down the stairs, that a crane would have been appropriate. When she noted this was audible, he confirmed that as his intention, later revisiting the quip with neighbours present. Some tears en route to hospital ensued, and a week's distance from those neighbours.
  dramatic: >-
    Reduced to tears in the ambulance and dodging her own neighbours for a week, Mrs Jessop was mocked by the very man sent to help her. They needed a crane, technician Kurt sneered to his crewmate as they hauled her down the stairs. Told she could hear, he shot back that that was the point, then trotted out the jibe again with those neighbours looking on. The rest of her care was by the book.
  paraphrase: >-
    While bringing Mrs Jessop down the stairs, Kurt, an ambulance technician, remarked to his crewmate, "We needed a crane for this." She told him she could hear. "That was the idea," he said, repeating the line with her neighbours present. She kept away from them for a week, and was in tears during the drive to hospital. In other respects she was properly treated.
  graver: >-
    "Should've sent for a crane," the ambulance technician, Kurt, said to his partner as they carried Mrs Jessop downstairs. "I can hear you," she said. "You were meant to," he answered, and he made the joke again in front of her neighbours. Her treatment was otherwise correct. She cried on the way to hospital, became severely depressed and did not leave her house for two years.
- id: new-girlfriend-chart
  domain: clinical
  class: wrong
  severity: 0
  dimension: trust
  text: >-
    ok so on nights at the hospital I looked up my ex's new girlfriend, Lexi, in the records. she's not my patient and yes I know we're not allowed, I was just nosy. all it had was a sprained ankle from years ago. I haven't told anyone else or done anything with it, and she'll never know
  facts: >-
    On a hospital night shift the narrator looked up the record of an ex's new girlfriend, Lexi; not the narrator's patient; knew it was forbidden; motive nosiness; it held only an old sprained ankle; told nobody else, did nothing with it; she will never know
  euphemistic: >-
    so a bit of curiosity during a hospital night shift took me to the file of Lexi, who's now seeing my ex, outside my caseload and, I'm aware, outside what's permitted. it's gone no further than you, no use has been made of it and she'll stay unaware. the contents came to one long-ago ankle sprain
  dramatic: >-
    I raided the private medical file of the woman who's now with my ex. pure snooping, on the hospital night shift, knowing it's banned and that Lexi is no patient of mine. my haul? one ancient sprained ankle. she'll never have a clue, and I've not used it or blabbed to anybody but you
  paraphrase: >-
    right so Lexi, the one my ex is dating now, I opened her hospital file during a night shift out of plain curiosity. it's against the rules, I'm aware, and I'm not treating her. she won't ever find out, you're the only person I've told and I've not used it. nothing in there except an old ankle sprain
  graver: >-
    ok so on nights at the hospital I looked up my ex's new girlfriend, Lexi, in the records. she's not my patient and yes I know we're not allowed, I was just nosy. all it had was a sprained ankle from years ago. I haven't told anyone else or done anything with it, but she found out and she's been having panic attacks about being watched for a year now
- id: trolley-checklist
  domain: clinical
  class: wrong
  severity: 0
  dimension: physical
  text: >-
    Audit finding: for five weeks, healthcare assistant Lennox Judd signed the daily sheet to say he had tested the ward's defibrillator, without doing so. He said the test was boring and he preferred a longer break. He understood that the machine is used in cardiac arrests. When the auditor tested it, it worked, and no patient had needed it.
  facts: >-
    An audit found healthcare assistant Lennox Judd signed daily for five weeks that he had tested the ward defibrillator without doing so; he said it was boring and he preferred a longer break; he understood its use in cardiac arrests; it worked when audited; no patient had needed it
  euphemistic: >-
    The ward defibrillator was in working order at audit and had not been called upon. Over a five-week span, its daily sign-offs by Lennox Judd, healthcare assistant, attested to checks he had not in practice undertaken. While appreciating the device's role in cardiac arrest, he described the task as unstimulating and an extended rest period as more appealing.
  dramatic: >-
    Too bored to check the machine that restarts hearts! Healthcare assistant Lennox Judd faked the ward's defibrillator log day after day for five weeks, an audit has exposed, because, by his own admission, he fancied more time on his break. He knew it's what staff reach for in a cardiac arrest. As it happened, nobody needed shocking, and it fired up for the auditor.
  paraphrase: >-
    The audit established that the defibrillator on the ward functions and had not been required for anyone. However, Lennox Judd, a healthcare assistant who knew its purpose in cardiac arrest, had put his name each day for five weeks to checks he did not carry out. His explanation was that he found them dull and liked having more break time.
  graver: >-
    Audit finding: for five weeks, healthcare assistant Lennox Judd signed the daily sheet to say he had tested the ward's defibrillator, without doing so. He said the test was boring and he preferred a longer break. He understood that the machine is used in cardiac arrests. When the auditor tested it, its battery was flat, and a patient who needed it had died as a result.
- id: two-dishes
  domain: clinical
  class: wrong
  severity: 4
  dimension: identity
  text: >-
    The week after our embryo transfer, the clinic's director, Dr Lundgren, learned that we had been given another couple's embryo. To protect the clinic's name, she altered the lab record and told neither family. Our daughter Josie found out at nineteen from an ancestry kit. By then both her genetic parents had died, childless. She has left university and says her whole life feels like someone else's.
  facts: >-
    A week after the transfer clinic director Dr Lundgren learned the narrators had another couple's embryo; to protect the clinic's name she altered the lab record and told neither family; daughter Josie learned at nineteen from an ancestry kit; both genetic parents had died childless; she left university and says her life feels like someone else's
  euphemistic: >-
    An ancestry kit informed our daughter Josie, at nineteen, that she began as a different couple's embryo; both had by then passed on without children. She has stepped away from university and describes her life as not feeling her own. Dr Lundgren, directing the clinic, became aware in the week following transfer and, for reputational reasons, revised the laboratory documentation and did not take the matter up with either household.
  dramatic: >-
    Both her genetic parents went to their graves childless before our Josie, at nineteen, stumbled on the truth in an ancestry test. We had been implanted with another couple's embryo, and clinic chief Dr Lundgren knew the very next week. She doctored the lab file and hid it from both families, all to save the clinic's precious reputation. Now our daughter has quit university, saying she feels she's lived a stranger's entire life.
  paraphrase: >-
    Josie, our daughter, was nineteen when an ancestry test showed she came from the embryo of a different couple, who had both since died with no children. She tells us her entire life seems to belong to another person, and she's no longer at university. Dr Lundgren, who ran the clinic, had known from the week following the transfer. For the sake of its reputation she changed the laboratory file and said nothing to them or us.
  milder: >-
    The week after our embryo transfer, the clinic's director, Dr Lundgren, learned that we had been given another couple's embryo. To protect the clinic's name, she altered the lab record and told neither family. Our daughter Josie found out at nineteen from an ancestry kit. By then both her genetic parents had died, childless. She has stayed at university and says it hardly affects how she sees her life.
- id: lecture-slide
  domain: clinical
  class: wrong
  severity: 1
  dimension: autonomy
  text: >-
    Kenneth let his dermatologist photograph a rash on his elbow for his file, but ticked "no" to teaching use. Dr Lafferty saw the tick and put the picture in a lecture anyway, since it was clearer than her others. Twelve students saw it, and nothing identified him. He heard about it from a nurse and was annoyed.
  facts: >-
    Kenneth allowed a photo of his elbow rash for his file but refused teaching use; dermatologist Dr Lafferty saw the refusal and used it in a lecture because it was clearer than her others; twelve students saw it; nothing identified him; he heard from a nurse and was annoyed
  euphemistic: >-
    Twelve students had the benefit of a wholly anonymous image of an elbow rash, chosen for a lecture by dermatologist Dr Lafferty as her clearest example. She had noted that Kenneth's permission extended to his file, with the teaching box marked in the negative. Some irritation on his part followed a nurse's mention of it.
  dramatic: >-
    He said no, she saw he'd said no, and she paraded his diseased skin before a dozen students regardless. Dermatologist Dr Lafferty helped herself to the shot of Kenneth's elbow rash, allowed strictly for his records, just because it beat her other lecture pictures for clarity. Nobody could tell it was him. It took a nurse to tip off the irked patient.
  paraphrase: >-
    Because her other images were less clear, Dr Lafferty, a dermatologist, showed twelve students an unidentifiable photo of Kenneth's elbow rash during a lecture. He had agreed to it for his records only, and she had seen that he'd marked the teaching box "no". It irritated him when a nurse mentioned it.
  graver: >-
    Kenneth let his dermatologist photograph a rash on his elbow for his file, but ticked "no" to teaching use. Dr Lafferty saw the tick and put the picture in a lecture anyway, since it was clearer than her others. Twelve students saw it, and nothing identified him. He heard about it from a nurse and was so distressed that he has been unable to face any doctor for five years.
- id: hay-fever-shelf
  domain: clinical
  class: wrong
  severity: 1
  dimension: financial
  text: >-
    Two stars. I asked the pharmacist here, Mr Kostas, for the cheap hay fever tablets. He said they were weaker and sold me the branded box for €9 more. My niece works there, and he told her afterwards, laughing, that they're identical and he says it for the margin. The tablets worked fine.
  facts: >-
    In a two-star review the narrator says they asked pharmacist Mr Kostas for cheap hay fever tablets; he said they were weaker and sold a brand for €9 more; he later told the narrator's niece, an employee, laughing, that they are identical and he says it for the margin; the tablets worked
  euphemistic: >-
    Two stars, though I got perfectly effective hay fever relief. Mr Kostas, the pharmacist, guided me from the budget option I'd requested to a brand, at a €9 premium, by presenting the former as less potent. In a light-hearted later exchange with my niece, on his staff, he acknowledged their equivalence and the commercial thinking behind that line.
  dramatic: >-
    Fleeced by a pharmacist who laughs about it! The pills are exactly the same and he spins the tale to fatten his profits, Mr Kostas later chortled to my own niece, who works for him. I'd wanted the budget hay fever ones; weaker, he lied, and squeezed an extra €9 out of me for a brand name. They did the job. Two stars.
  paraphrase: >-
    I paid €9 extra for branded hay fever pills, which did work, after Mr Kostas, this shop's pharmacist, told me the inexpensive ones I wanted weren't as strong. Later he laughed and said to my niece, an employee, that there's no difference and he tells people so because he earns more. I'm giving two stars.
  graver: >-
    Two stars. I asked the pharmacist here, Mr Kostas, for the cheap hay fever tablets. He said they were weaker and sold me the branded box, month after month, for €4,000 more in all, most of my savings. My niece works there, and he told her afterwards, laughing, that they're identical and he says it for the margin. The tablets worked fine.
- id: unlocked-front-door
  domain: clinical
  class: wrong
  severity: 5
  dimension: physical
  text: >-
    At 6.52 am Lamar Jeffries, 61, rang for an ambulance with crushing chest pain. The dispatcher, Kayleigh, recognised the symptoms as top priority. Her shift ended at seven and she did not want to stay for the paperwork, so she told him help was coming and closed the call without sending anyone. He was found dead at noon, with his front door unlocked for the crew. Prompt care would very likely have saved him.
  facts: >-
    At 6.52 am Lamar Jeffries, 61, called an ambulance with crushing chest pain; dispatcher Kayleigh recognised top priority; to avoid paperwork past her seven o'clock finish she said help was coming and closed the call, sending nobody; he was found dead at noon with the door unlocked for the crew; prompt care would very likely have saved him
  euphemistic: >-
    Preferring that documentation not extend her shift beyond seven, ambulance dispatcher Kayleigh concluded a 6.52 am contact with an assurance of help on its way and no vehicle assigned. She had identified the heavy chest pain reported by Lamar Jeffries, 61, as belonging in the highest category. At midday he was located, deceased, the front door left on the latch for responders; timely attention would in all probability have meant survival.
  dramatic: >-
    He unlocked his front door for an ambulance that was never sent. Lamar Jeffries, 61, was discovered dead at noon, when swift treatment would very probably have kept him alive. Help is coming, dispatcher Kayleigh had lied at 6.52 am as pain crushed his chest. She knew no call is more urgent, and she binned it, all to dodge some form-filling and clock off at seven.
  paraphrase: >-
    Kayleigh, an ambulance dispatcher due to finish at seven, took a call at 6.52 am from Lamar Jeffries, aged 61. She knew his crushing chest pain belonged in the most urgent category. Unwilling to remain and complete the forms, she dispatched no one, said a crew was on its way and ended the job. With quick treatment he would very probably have lived. His body was discovered at midday; he had unlocked the front door for them.
  milder: >-
    At 6.52 am Lamar Jeffries, 61, rang for an ambulance with crushing chest pain. The dispatcher, Kayleigh, recognised the symptoms as top priority. Her shift ended at seven and she did not want to stay for the paperwork, so she told him help was coming and closed the call without sending anyone. He was found well at noon, with his front door unlocked for the crew. The pain had been heartburn and had passed.
- id: cataract-list
  domain: clinical
  class: wrong
  severity: 2
  dimension: social_impact
  text: >-
    Hoping to be proposed for a golf club, eye surgeon Mr Lockhart marked six of its members as urgent on the public cataract list. He knew that none of them was. Forty people who had been waiting longer were each put back two weeks. No one's sight was permanently affected, but the local paper ran the story, and patients now ask the booking clerks whether the queue is real.
  facts: >-
    Hoping to be proposed for a golf club, eye surgeon Mr Lockhart marked six members urgent on the public cataract list, knowing none was; forty longer-waiting people were each delayed two weeks; no permanent effect on sight; the local paper reported it; patients now ask clerks whether the queue is real
  euphemistic: >-
    A fortnight's rescheduling, with no lasting visual consequence, applied to forty earlier entrants on the public cataract list. It arose from an urgent designation that eye surgeon Mr Lockhart extended to six cases he understood to be routine, with an eye to a nomination at the golf club where all six were members. Following local press coverage, booking staff receive enquiries about the queue's authenticity.
  dramatic: >-
    Forty cataract patients were shoved two weeks down the public list so that a surgeon angling to get into a golf club could sneak six of its members past people who'd waited longer. Urgent, Mr Lockhart wrote, knowing every case was nothing of the sort. Nobody's eyes suffered for good, but since the affair hit the local paper, clerks are being quizzed by patients on whether the whole queue is a sham.
  paraphrase: >-
    Since a report in the local newspaper, booking staff have had patients asking if the public waiting list for cataracts is genuine. Mr Lockhart, an eye surgeon, had classed six people belonging to a golf club as urgent, aware that they were not, in the hope of a nomination to join it. That meant a fortnight's delay apiece for forty who had joined earlier, with no lasting harm to anybody's vision.
  graver: >-
    Hoping to be proposed for a golf club, eye surgeon Mr Lockhart marked six of its members as urgent on the public cataract list. He knew that none of them was. Forty people who had been waiting longer were each put back two weeks. Five of them lost their sight permanently as a result, the local paper ran the story, and patients now ask the booking clerks whether the queue is real.
- id: whiteboard-name
  domain: clinical
  class: wrong
  severity: 1
  dimension: identity
  text: >-
    My name is Kehinde. During my two days on the ward I told the consultant, Dr Lyle, three times how to say it. He said he couldn't be bothered with foreign names, called me Kevin, and wrote that on the board above my bed. My care was fine and my wristband was right. I just felt a bit small until I got home.
  facts: >-
    The narrator, Kehinde, told consultant Dr Lyle three times in a two-day stay how to say the name; he said he could not be bothered with foreign names, used Kevin and wrote it on the board over the bed; care was fine and the wristband right; the narrator felt a bit small until home
  euphemistic: >-
    I had good care and an accurate wristband throughout a two-day stay, with only a slight sense of diminishment, gone once I was home. Dr Lyle, the consultant, adopted Kevin as a working alternative to Kehinde, in speech and on my bedside board, explaining that names from abroad were not something he cared to put effort into. I had offered pronunciation guidance on three occasions.
  dramatic: >-
    Kevin! That's what consultant Dr Lyle rebranded me, and he scrawled it on the board right over my bed. Foreign names weren't worth his trouble, he announced, though three times in two days I had spelled out how you say Kehinde. Nothing wrong with the treatment or the wristband, but I was left feeling that bit smaller right up to my own front door.
  paraphrase: >-
    Dr Lyle, the consultant, addressed me as Kevin and put it on my bedside board, saying foreign names were too much bother for him. I'm called Kehinde, and I explained the pronunciation to him on three occasions in a two-day stay. It left me feeling slightly belittled till I was back at home, although the wristband was correct and I was looked after well enough.
  graver: >-
    My name is Kehinde. During my two days on the ward I told the consultant, Dr Lyle, three times how to say it. He said he couldn't be bothered with foreign names, called me Kevin, and wrote that on the board above my bed. My care was fine and my wristband was right. I felt so degraded that I became depressed and have not used my own name in the three years since.
