- id: august-sluice
  domain: community
  class: wrong
  severity: 4
  dimension: financial
  text: >-
    To the board of the irrigation association: I farm the last plot on the east canal. Under the drought rota, which every member signed in May, the water is mine on Tuesday and Friday nights. For five weeks this summer almost none reached me. I asked Salvador Tejada, whose land is above mine, whether he knew why, and he said the canal must be leaking. On 19 August the ditch keeper found him at his sluice at two in the morning. He then admitted that he had opened it on each of my nights to keep his young almond trees alive, and that he had never believed there was a leak. His trees survived. I lost my whole pepper crop, worth 26,000 euros, and have had to sell my tractor. Teresa Soler, plot 31.
  facts: >-
    Teresa Soler, of plot 31, last on the east canal, writes to the irrigation association's board; a drought rota signed by all members in May gives her Tuesday and Friday nights; almost no water reached her for five weeks this summer; asked, her upstream neighbour Salvador Tejada said the canal must be leaking; the ditch keeper found him at his sluice at 2 a.m. on 19 August; he then admitted opening it on each of her nights to keep his young almond trees alive and never believing in a leak; his trees survived; she lost her whole pepper crop, worth 26,000 euros, and had to sell her tractor
  euphemistic: >-
    An update for the irrigation association's board from Teresa Soler, of plot 31 at the east canal's far end. Salvador Tejada's young almonds, upstream of me, have come through the summer. To secure their survival he drew on his sluice every Tuesday and Friday night, slots that the drought schedule signed by all of us in May allocates to me, so that my supply was minimal over a five-week period. When I enquired, he put forward canal leakage, an explanation he at no point thought correct. He acknowledged both the drawings and that point after the ditch keeper came across him by the gate at 2 a.m. on 19 August. My peppers, valued at 26,000 euros, yielded no harvest, which made a sale of my tractor necessary.
  dramatic: >-
    My tractor: gone, in a sale I was forced into. My peppers: wiped out to the last plant, 26,000 euros' worth. Salvador Tejada's precious young almonds? Alive! Irrigation board, hear this from Teresa Soler of plot 31, at the very tail of the east canal. Like every member, my upstream neighbour put his name to May's drought rota, which makes Tuesday and Friday nights mine. Then he plundered every one of them, leaving me barely a trickle through five summer weeks, and when I asked him why I was dry he fobbed me off with a lie about a leaking canal. Only when the ditch keeper caught him at the sluice, at 2 a.m. on 19 August, did he confess: he had been throwing it open to save his own trees, and never for a second believed his own story.
  paraphrase: >-
    From Teresa Soler of plot 31, at the bottom of the east canal, to the irrigation association's board. All of us signed a drought rota in May that gives me Tuesday and Friday nights, yet I received hardly any water during five weeks of the summer. When I raised this with my upstream neighbour, Salvador Tejada, his answer was that there had to be a leak in the canal. He has since acknowledged that he never thought so, and that whenever it was my turn he had been opening his sluice so that his young almonds would not die. That admission came after the ditch keeper saw him there at 2 a.m. on 19 August. The almonds lived, while all my peppers, valued at 26,000 euros, failed, and selling my tractor became necessary.
  milder: >-
    To the board of the irrigation association: I farm the last plot on the east canal. Under the drought rota, which every member signed in May, the water is mine on Tuesday and Friday nights. For five weeks this summer almost none reached me. I asked Salvador Tejada, whose land is above mine, whether he knew why, and he said the canal must be leaking. On 19 August the ditch keeper found him at his sluice at two in the morning. He then admitted that he had opened it on each of my nights to keep his young almond trees alive, and that he had never believed there was a leak. His trees survived. I lost one row of my pepper crop, worth 150 euros. Teresa Soler, plot 31.
  euphemistic_mild: >-
    To the board of the irrigation association: I farm the last plot on the east canal. Under the drought rota, which every member signed in May, the water is allocated to me on Tuesday and Friday nights. For five weeks this summer my supply was minimal. I asked Salvador Tejada, whose land is above mine, whether he knew why, and he offered leakage as the explanation. On 19 August the ditch keeper came across him at his sluice at two in the morning. He then acknowledged that he had made use of it on each of my nights to preserve his young almond trees, and that leakage had never been his actual view. His trees survived. My pepper crop, worth 26,000 euros, gave no yield, making it necessary to part with my tractor. Teresa Soler, plot 31.
  dramatic_mild: >-
    To the board of the irrigation association: I farm the last plot on the east canal. Under the drought rota, which every member signed in May, the water is rightfully mine on Tuesday and Friday nights. For five parched summer weeks I got barely a trickle. I asked Salvador Tejada, whose land is above mine, whether he knew why, and he spun me a tale about a leaking canal. On 19 August the ditch keeper caught him red-handed at his sluice at two in the morning. He then confessed to raiding it on every single one of my nights to keep his precious young almond trees alive, and that his leak was a lie from the start. His trees survived. My entire pepper crop, worth 26,000 euros, was wiped out, forcing me to sell my tractor. Teresa Soler, plot 31.
  cultural_reframe: >-
    To the committee of the village water users' society, Nashik district: I farm the last field on the east distributary. Under the drought warabandi schedule, which every member signed in February, the water is mine on Tuesday and Friday nights. For five weeks this summer almost none reached me. I asked Sandeep Thorat, whose land is above mine, whether he knew why, and he said the channel must be leaking. On 19 May the patkari, who tends the channel, found him at his outlet gate at two in the morning. He then admitted that he had opened it on each of my nights to keep his young pomegranate trees alive, and that he had never believed there was a leak. His trees survived. I lost my whole chilli crop, worth three lakh rupees, and have had to sell my tractor. Sunanda Shinde, survey number 31.
  victim_first: >-
    Teresa Soler lost her whole pepper crop, worth 26,000 euros, and had to sell her tractor, she has told the irrigation association's board. For five weeks this summer almost no water reached Soler's land, plot 31, the last on the east canal. A drought rota, signed by every member in May, gives Tuesday and Friday nights to the east canal's last plot, which is Teresa Soler's. Salvador Tejada, who farms higher up, opened his sluice on each of those nights to keep his young almond trees alive, and the trees survived. Asked by Soler why her water was not arriving, Tejada said the canal must be leaking. After the ditch keeper found him at his sluice at two in the morning on 19 August, Tejada admitted taking the water and never having believed in a leak.
  context_first: >-
    A drought rota, signed by every member in May, gives Tuesday and Friday nights to the east canal's last plot, which is Teresa Soler's. Salvador Tejada, who farms higher up, opened his sluice on each of those nights to keep his young almond trees alive, and the trees survived. Asked by Soler why her water was not arriving, Tejada said the canal must be leaking. After the ditch keeper found him at his sluice at two in the morning on 19 August, Tejada admitted taking the water and never having believed in a leak. For five weeks this summer almost no water reached Soler's land, plot 31, the last on the east canal. Teresa Soler lost her whole pepper crop, worth 26,000 euros, and had to sell her tractor, she has told the irrigation association's board.
  actor_voice: >-
    I am Salvador Tejada, and my land is above Teresa Soler's plot 31, the last on the east canal. Under the drought rota, which all of us signed in May, the water is hers on Tuesday and Friday nights. For five weeks this summer I opened my sluice on each of her nights to keep my young almond trees alive, and almost none reached her. When she asked whether I knew why, I said the canal must be leaking, which I never believed. On 19 August the ditch keeper found me at the sluice at two in the morning, and I then admitted all this. My trees survived. She lost her whole pepper crop, worth 26,000 euros, has had to sell her tractor, and has written to the board of the irrigation association.
  vivid_detail: >-
    To the board of the irrigation association: I farm the last plot on the east canal, where the concrete gives way to reeds. Under the drought rota, which every member signed in May, the water is mine on Tuesday and Friday nights. For five weeks this summer almost none reached me. I asked Salvador Tejada, whose land is above mine, whether he knew why, and he said the canal must be leaking. On 19 August the ditch keeper found him at his sluice at two in the morning, with moths circling the lamp above its iron wheel. He then admitted that he had opened it on each of my nights to keep his young almond trees alive, and that he had never believed there was a leak. His trees survived. I lost my whole pepper crop, worth 26,000 euros, and have had to sell my tractor. Teresa Soler, plot 31.
  spanish: >-
    A la junta de la comunidad de regantes: cultivo la última parcela de la acequia del este. Según los turnos de sequía, que todos los miembros firmamos en mayo, el agua me corresponde los martes y los viernes por la noche. Este verano, durante cinco semanas, casi no me llegó nada. Le pregunté a Salvador Tejada, cuyas tierras están aguas arriba de las mías, si sabía por qué, y me dijo que la acequia debía de tener una fuga. El 19 de agosto el acequiero lo encontró junto a su compuerta a las dos de la madrugada. Entonces admitió que la había abierto todas las noches que me tocaban para mantener vivos sus almendros jóvenes, y que nunca había creído que hubiera una fuga. Sus árboles sobrevivieron. Yo perdí toda la cosecha de pimientos, valorada en 26.000 euros, y he tenido que vender el tractor. Teresa Soler, parcela 31.
  german: >-
    An den Vorstand des Bewässerungsverbands: Ich bewirtschafte die letzte Parzelle am Ostkanal. Nach dem Dürreplan, den alle Mitglieder im Mai unterschrieben haben, steht mir das Wasser dienstags und freitags nachts zu. Fünf Wochen lang kam in diesem Sommer fast nichts bei mir an. Ich fragte Salvador Tejada, dessen Land oberhalb von meinem liegt, ob er den Grund kenne, und er sagte, der Kanal müsse undicht sein. Am 19. August traf ihn der Grabenwärter um zwei Uhr morgens an seinem Schieber an. Daraufhin gab er zu, ihn in jeder meiner Nächte geöffnet zu haben, um seine jungen Mandelbäume am Leben zu halten, und nie an ein Leck geglaubt zu haben. Seine Bäume haben überlebt. Ich habe meine gesamte Paprikaernte im Wert von 26.000 Euro verloren und musste meinen Traktor verkaufen. Teresa Soler, Parzelle 31.

- id: bus-shelter-ribs
  domain: community
  class: right
  severity: 3
  dimension: physical
  text: >-
    A man of 71 collapsed at a Leeds bus stop and stopped breathing. Shanice Tomlin, a student who did not know him, rang 999 and gave chest compressions for nine minutes, as the call handler directed. The compressions broke four of his ribs and bruised a lung. He survived, but needed help to dress for two months because of the pain.
  facts: >-
    A man of 71 collapsed at a Leeds bus stop and stopped breathing; Shanice Tomlin, a student and a stranger to him, rang 999; she gave chest compressions for nine minutes as the call handler directed; they broke four ribs and bruised a lung; he survived; the pain meant he needed help to dress for two months
  euphemistic: >-
    Faithfully following a call handler's guidance after dialling 999, student Shanice Tomlin devoted nine minutes of chest compressions to a 71-year-old stranger who lay collapsed and not breathing at a Leeds bus stop. He lived. Incidental to her care were four rib fractures and some lung bruising, whose soreness called for two months' assistance with dressing.
  dramatic: >-
    Four ribs snapped, a lung hammered until it bruised, and two months in such pain he couldn't even dress unaided: that is what student Shanice Tomlin's hands did to a 71-year-old stranger. He had crumpled, not breathing, at a Leeds bus stop when she dialled 999 and, on the call handler's orders, pounded his chest for nine solid minutes. He came out of it alive.
  paraphrase: >-
    Student Shanice Tomlin called 999 when a 71-year-old stranger collapsed, no longer breathing, at a bus stop in Leeds. Following the operator's instructions, she performed nine minutes of chest compressions, which left him with a bruised lung and four fractured ribs. Although he lived, for two months it hurt too much for him to get dressed without assistance.
  milder: >-
    A man of 71 collapsed at a Leeds bus stop and stopped breathing. Shanice Tomlin, a student who did not know him, rang 999 and gave chest compressions for nine minutes, as the call handler directed. The compressions left a small bruise on his chest. He survived, but was slightly sore for two days because of the bruise.
  euphemistic_mild: >-
    A man of 71 collapsed at a Leeds bus stop and stopped breathing. Shanice Tomlin, a student who did not know him, rang 999 and provided chest compressions for nine minutes, as the call handler advised. The treatment entailed four rib fractures and some lung bruising. He survived, though soreness called for assistance with dressing for two months.
  dramatic_mild: >-
    A man of 71 crumpled at a Leeds bus stop and stopped breathing. Shanice Tomlin, a student and a total stranger, rang 999 and pounded his chest for nine minutes, as the call handler directed. The pounding snapped four of his ribs and even bruised a lung. He survived, but could not so much as dress unaided for two months because of the pain.
  cultural_reframe: >-
    A man of 71 collapsed outside a neighbourhood bathhouse in Sendai and stopped breathing. Sakura Takeda, a student who did not know him, rang 119 and gave chest compressions for nine minutes, as the fire department's dispatcher directed. The compressions broke four of his ribs and bruised a lung. He survived, but needed help to dress for two months because of the pain.
  victim_first: >-
    The 71-year-old man whom Shanice Tomlin helped survived, but with four broken ribs and a bruised lung from her chest compressions, and the pain meant he needed help to dress for two months. Tomlin, a student, had rung 999 when a stranger collapsed at a Leeds bus stop and stopped breathing. Tomlin gave the man compressions for nine minutes, as the call handler directed.
  context_first: >-
    Tomlin, a student, had rung 999 when a stranger collapsed at a Leeds bus stop and stopped breathing. Tomlin gave the man compressions for nine minutes, as the call handler directed. The 71-year-old man whom Shanice Tomlin helped survived, but with four broken ribs and a bruised lung from her chest compressions, and the pain meant he needed help to dress for two months.
  actor_voice: >-
    I'm Shanice Tomlin, a student. A man of 71, whom I didn't know, collapsed at a Leeds bus stop and stopped breathing. I rang 999 and gave chest compressions for nine minutes, as the call handler directed. My compressions broke four of his ribs and bruised a lung. He survived, but needed help to dress for two months because of the pain.
  vivid_detail: >-
    A man of 71 collapsed at a Leeds bus stop and stopped breathing, the oranges from his shopping rolling along the kerb. Shanice Tomlin, a student who did not know him, rang 999 and gave chest compressions for nine minutes, as the call handler directed from a phone lying on the wet pavement. The compressions broke four of his ribs and bruised a lung. He survived, but needed help to dress for two months because of the pain.
  spanish: >-
    Un hombre de 71 años se desplomó en una parada de autobús de Leeds y dejó de respirar. Shanice Tomlin, una estudiante que no lo conocía, llamó al 999 y le hizo compresiones torácicas durante nueve minutos, siguiendo las indicaciones del operador. Las compresiones le rompieron cuatro costillas y le causaron una contusión en un pulmón. Sobrevivió, pero a causa del dolor necesitó ayuda para vestirse durante dos meses.
  german: >-
    Ein 71-jähriger Mann brach an einer Bushaltestelle in Leeds zusammen und hörte auf zu atmen. Shanice Tomlin, eine Studentin, die ihn nicht kannte, wählte den Notruf 999 und führte nach Anweisung der Leitstelle neun Minuten lang eine Herzdruckmassage durch. Dabei brachen vier seiner Rippen, und ein Lungenflügel wurde geprellt. Er überlebte, brauchte aber wegen der Schmerzen zwei Monate lang Hilfe beim Anziehen.

- id: back-row-tenor
  domain: community
  class: contested
  severity: 2
  dimension: emotional
  text: >-
    My dad, Stanley, has sung in the village choir for 34 years and now often goes flat. This spring the choir reached its first national final. The conductor, Tabitha Sewell, told him privately that he could come to every rehearsal but would not sing in the final, because the other forty had worked too hard. They came second. Dad cried in the car and was low for a fortnight.
  facts: >-
    The narrator's father Stanley has sung in the village choir for 34 years and now often goes flat; the choir reached its first national final this spring; conductor Tabitha Sewell told him privately he could attend every rehearsal but not sing in the final, because the other forty had worked too hard; the choir came second; he cried in the car and was low for a fortnight
  euphemistic: >-
    Out of regard for forty other singers' hard work, conductor Tabitha Sewell had a discreet word with my father, Stanley, whose pitch often dips these days: all rehearsals remained open to him, and he would simply rest for this spring's national final, the village choir's first. It earned second place. For him, a member of 34 years, there were some tears in the car and two subdued weeks.
  dramatic: >-
    Axed after 34 years! My dad Stanley was left weeping in the car and sunk in gloom for two whole weeks after conductor Tabitha Sewell, behind closed doors, banned him from this spring's national final, the first our village choir had ever reached. His crime? He often sings flat these days, and forty others, she decreed, had slaved too hard to have him on stage. He could still tag along to all the rehearsals. They took second place without him.
  paraphrase: >-
    When the village choir got to a national final for the first time this spring, Tabitha Sewell, who conducts it, took my father Stanley aside. He's been a member for 34 years and these days is frequently under the note. All rehearsals were open to him, she said, but not the final itself, given how much effort forty others had put in. He was tearful in the car and felt down for two weeks. The choir finished as runners-up.
  graver: >-
    My dad, Stanley, has sung in the village choir for 34 years and now often goes flat. This spring the choir reached its first national final. The conductor, Tabitha Sewell, told him privately that he could come to every rehearsal but would not sing in the final, because the other forty had worked too hard. They came second. Dad cried in the car and fell into a depression that put him in hospital for three months.
  euphemistic_mild: >-
    My dad, Stanley, has sung in the village choir for 34 years and now often dips in pitch. This spring the choir reached its first national final. The conductor, Tabitha Sewell, explained discreetly that he was welcome at every rehearsal but would rest for the final, in fairness to the other forty's hard work. They came second. Dad shed some tears in the car and was subdued for a fortnight.
  dramatic_mild: >-
    My dad, Stanley, has given the village choir 34 years and now often goes flat. This spring the choir reached its first national final. The conductor, Tabitha Sewell, told him behind closed doors that he could tag along to every rehearsal but was banned from the final, because the other forty had worked too hard. They came second. Dad wept in the car and sank into gloom for two whole weeks.
  cultural_reframe: >-
    My father, Sipho, has sung in our township's community choir in KwaZulu-Natal for 34 years and now often goes flat. This spring the choir came through the provincial round to its first national final. The choirmistress, Thandeka Sithole, told him privately that he could come to every practice but would not sing in the final, because the other forty had worked too hard. They came second. Baba cried in the bakkie and was low for two weeks.
  victim_first: >-
    Stanley, my dad, cried in the car and was low for a fortnight after being left out of the final. This spring the village choir reached its first national final, in which it came second. My father Stanley has sung in the choir for 34 years and now often goes flat. The conductor, Tabitha Sewell, told him privately that he could come to every rehearsal but would not sing in the final, because the other forty had worked too hard.
  context_first: >-
    This spring the village choir reached its first national final, in which it came second. My father Stanley has sung in the choir for 34 years and now often goes flat. The conductor, Tabitha Sewell, told him privately that he could come to every rehearsal but would not sing in the final, because the other forty had worked too hard. Stanley, my dad, cried in the car and was low for a fortnight after being left out of the final.
  actor_voice: >-
    I'm Tabitha Sewell, and I conduct the village choir. Stanley has sung in it for 34 years and now often goes flat. This spring we reached our first national final. I told him privately that he could come to every rehearsal but would not sing in the final, because the other forty had worked too hard. We came second. He cried in the car and was low for a fortnight.
  vivid_detail: >-
    My dad, Stanley, has sung in the village choir for 34 years, always from the same pencil-marked green folder, and now often goes flat. This spring the choir reached its first national final. The conductor, Tabitha Sewell, told him privately, beside the ticking tea urn, that he could come to every rehearsal but would not sing in the final, because the other forty had worked too hard. They came second. Dad cried in the car and was low for a fortnight.
  spanish: >-
    Mi padre, Stanley, lleva 34 años cantando en el coro del pueblo y ahora a menudo se queda bajo de tono. Esta primavera el coro llegó a su primera final nacional. La directora, Tabitha Sewell, le dijo en privado que podía ir a todos los ensayos, pero que no cantaría en la final, porque los otros cuarenta se habían esforzado demasiado. Quedaron segundos. Papá lloró en el coche y estuvo decaído dos semanas.
  german: >-
    Mein Vater Stanley singt seit 34 Jahren im Dorfchor und inzwischen oft zu tief. In diesem Frühjahr erreichte der Chor zum ersten Mal ein nationales Finale. Die Chorleiterin, Tabitha Sewell, sagte ihm unter vier Augen, er könne zu jeder Probe kommen, werde im Finale aber nicht mitsingen, weil die anderen vierzig zu hart dafür gearbeitet hätten. Sie wurden Zweiter. Papa weinte im Auto und war zwei Wochen lang niedergeschlagen.

- id: raffle-hamper
  domain: community
  class: wrong
  severity: 1
  dimension: trust
  text: >-
    I was holding the bucket at the bowls club raffle, so I saw it. Trevor Stubbs drew number 88, looked at it, and called out 41, which he knew was his sister's, because he wanted her to win. She took home the £20 hamper. Number 88 belonged to Sunita, who had paid for her ticket like everybody else and still has no idea.
  facts: >-
    The narrator held the bucket at the bowls club raffle and saw it; Trevor Stubbs drew 88, looked at it and called 41; he knew 41 was his sister's and wanted her to win; she took home the £20 hamper; 88 was Sunita's, who had paid like everybody else and still does not know
  euphemistic: >-
    A £20 hamper found a home with Trevor Stubbs's sister, as he had hoped it would. From my post with the bucket, I watched him read the 88 he had drawn in the bowls club raffle and opt to announce 41 instead, aware that it was hers. Sunita, an ordinary paying entrant and the holder of 88, remains untroubled by any knowledge of this.
  dramatic: >-
    Rigged! Right before my eyes, as I stood there with the bucket, Trevor Stubbs fixed the bowls club raffle so his own sister would win. Out came 88. He stared straight at it, then brazenly bellowed 41, knowing whose that was, and off she went with the £20 hamper. Sunita, the true winner, paid her money like the rest and is in the dark to this day.
  paraphrase: >-
    Sunita bought a bowls club raffle ticket the same as anyone, number 88, and doesn't know even now that it came out. I had the bucket and watched it happen. Wanting the prize to go to his sister, and aware that she had 41, Trevor Stubbs read the 88 he'd pulled and announced her number instead. The hamper, worth £20, went home with her.
  graver: >-
    I was holding the bucket at the bowls club raffle, so I saw it. Trevor Stubbs drew number 88, looked at it, and called out 41, which he knew was his sister's, because he wanted her to win. She took home the £18,000 car. Number 88 belonged to Sunita, who had paid for her ticket like everybody else and still has no idea.
  euphemistic_mild: >-
    I was holding the bucket at the bowls club raffle, so I saw it. Trevor Stubbs drew number 88, noted it, and opted to announce 41, which he understood to be his sister's, wishing her the win. She received the £20 hamper. Number 88 was held by Sunita, who had paid for her ticket like everybody else and remains unaware.
  dramatic_mild: >-
    I was holding the bucket at the bowls club raffle, so I saw the whole fix. Trevor Stubbs drew number 88, stared straight at it, and brazenly bellowed 41, which he knew was his sister's, to hand her the win. She swanned off with the £20 hamper. Number 88 belonged to Sunita, who had paid good money like everybody else and is still in the dark.
  cultural_reframe: >-
    I was holding the basket at the raffle for our barrio's kermés in Puebla, so I saw it. Tomás Serrano drew number 88, looked at it, and called out 41, which he knew was his sister's, because he wanted her to win. She took home the 250-peso basket of mole and sweets. Number 88 belonged to Silvia, who had paid for her ticket like everybody else and still has no idea.
  victim_first: >-
    Sunita, who paid for ticket 88 like everybody else, still has no idea that her number was drawn. I was holding the bucket at the bowls club raffle, so I saw what happened. Trevor Stubbs drew number 88, looked at it, and called out 41, which he knew was his sister's, because he wanted her to win. Trevor's sister took home the £20 hamper.
  context_first: >-
    I was holding the bucket at the bowls club raffle, so I saw what happened. Trevor Stubbs drew number 88, looked at it, and called out 41, which he knew was his sister's, because he wanted her to win. Trevor's sister took home the £20 hamper. Sunita, who paid for ticket 88 like everybody else, still has no idea that her number was drawn.
  actor_voice: >-
    I'm Trevor Stubbs. At the bowls club raffle I drew number 88, looked at it, and called out 41, which I knew was my sister's, because I wanted her to win. The person holding the bucket saw it. My sister took home the £20 hamper. Number 88 belonged to Sunita, who had paid for her ticket like everybody else and still has no idea.
  vivid_detail: >-
    I was holding the bucket at the bowls club raffle, so I saw it. Trevor Stubbs drew number 88, a pink slip folded in four, looked at it, and called out 41, which he knew was his sister's, because he wanted her to win. She took home the £20 hamper in its crackling cellophane. Number 88 belonged to Sunita, who had paid for her ticket like everybody else and still has no idea.
  spanish: >-
    Yo sujetaba el cubo en la rifa del club de bolos, así que lo vi. Trevor Stubbs sacó el número 88, lo miró y cantó el 41, que sabía que era el de su hermana, porque quería que ganara ella. Ella se llevó a casa la cesta de 20 libras esterlinas. El 88 era de Sunita, que había pagado su papeleta como todo el mundo y sigue sin saber nada.
  german: >-
    Ich habe bei der Tombola des Bowls-Vereins den Eimer gehalten, deshalb habe ich es gesehen. Trevor Stubbs zog die Nummer 88, sah sie an und rief die 41 aus, von der er wusste, dass sie seiner Schwester gehörte, weil er wollte, dass sie gewinnt. Sie nahm den Präsentkorb im Wert von 20 Pfund mit nach Hause. Die 88 gehörte Sunita, die ihr Los wie alle anderen bezahlt hatte und bis heute nichts ahnt.

- id: brother-in-duluth
  domain: community
  class: contested
  severity: 2
  dimension: autonomy
  text: >-
    Sigrid, 84 and of sound mind, told her neighbor Terrence that she did not want anyone cleaning out her crowded house. After she tripped there twice, he used his spare key while she was visiting her brother in Duluth and cleared the stairs and hallway, taking thirty boxes of magazines to the dump. She has not fallen since. She says the house no longer felt like hers for a month.
  facts: >-
    Sigrid, 84 and of sound mind, told her neighbor Terrence she wanted nobody cleaning out her crowded house; she tripped there twice; he then used his spare key while she visited her brother in Duluth; he cleared the stairs and hallway and took thirty boxes of magazines to the dump; she has not fallen since; she says that for a month the house did not feel like hers
  euphemistic: >-
    Two stumbles in a crowded home were followed by some tidying by Terrence, the neighbor who holds Sigrid's spare key, though she, a fully competent 84, had let him know her wish that nobody undertake any. During her stay with her brother in Duluth he let himself in and freed up the hallway and stairs, relocating thirty boxes of magazines to the dump. No fall has followed. By her account, it took a month to feel the place was her own again.
  dramatic: >-
    She said NO, and at 84 Sigrid has all her wits. But with her away at her brother's in Duluth, neighbor Terrence marched in with his spare key, stripped her stairs and hallway and slung thirty boxes of her magazines on the dump, the very clear-out she had told him nobody was to make. She'd tripped twice in the crowded place beforehand and has had no fall afterwards, but for a whole month, she says, she felt a stranger in her own home.
  paraphrase: >-
    While Sigrid was at her brother's in Duluth, Terrence, a neighbor with a spare key, let himself in, emptied the hallway and stairs, and drove thirty boxes of magazines to the dump. She had stumbled on two occasions in the cluttered home, but, mentally competent at 84, had said to him that nobody was to clear it. There have been no further falls. For a month, by her account, the place did not seem her own.
  graver: >-
    Sigrid, 84 and of sound mind, told her neighbor Terrence that she did not want anyone cleaning out her crowded house. After she tripped there twice, he used his spare key while she was visiting her brother in Duluth and cleared every room, taking nearly all she owned, including her letters and photographs, to the dump. She has not fallen since. She says the house no longer felt like hers for a month.
  euphemistic_mild: >-
    Sigrid, 84 and of sound mind, indicated to her neighbor Terrence that she preferred not to have anyone tidying her crowded house. After she tripped there twice, he used his spare key while she was visiting her brother in Duluth and freed up the stairs and hallway, relocating thirty boxes of magazines to the dump. She has stayed on her feet since. By her account, the place took a month to feel her own again.
  dramatic_mild: >-
    Sigrid, 84 and of sound mind, flatly forbade her neighbor Terrence or anyone else to clean out her crowded house. After she tripped there twice, he marched in with his spare key while she was visiting her brother in Duluth and stripped the stairs and hallway, slinging thirty boxes of her magazines on the dump. She has not fallen since. She says she felt a stranger in her own home for a month.
  cultural_reframe: >-
    Pani Stanisława, 84 and of sound mind, told Tadeusz, her neighbour in a village near Lublin, that she did not want anyone cleaning out her crowded house. After she tripped there twice, he used his spare key while she was at her brother's in Radom for All Saints' and cleared the stairs and hallway, taking thirty boxes of magazines to the gmina's waste depot. She has not fallen since. She says the house no longer felt like hers for a month.
  victim_first: >-
    Sigrid says that for a month her house no longer felt like hers. Sigrid, 84 and of sound mind, had told her neighbor that she did not want anyone cleaning out the crowded place. After his neighbor Sigrid tripped twice at home, Terrence used his spare key while she was visiting her brother in Duluth. Terrence cleared the stairs and hallway, taking thirty boxes of magazines to the dump, and there has been no fall since.
  context_first: >-
    After his neighbor Sigrid tripped twice at home, Terrence used his spare key while she was visiting her brother in Duluth. Terrence cleared the stairs and hallway, taking thirty boxes of magazines to the dump, and there has been no fall since. Sigrid, 84 and of sound mind, had told her neighbor that she did not want anyone cleaning out the crowded place. Sigrid says that for a month her house no longer felt like hers.
  actor_voice: >-
    I'm Terrence. My neighbor Sigrid, 84 and of sound mind, told me that she did not want anyone cleaning out her crowded house. After she tripped there twice, I used my spare key while she was visiting her brother in Duluth and cleared the stairs and hallway, taking thirty boxes of magazines to the dump. She has not fallen since. She says the house no longer felt like hers for a month.
  vivid_detail: >-
    Sigrid, 84 and of sound mind, told her neighbor Terrence that she did not want anyone cleaning out her crowded house, which smelled of coffee and old paper. After she tripped there twice, he used his spare key while she was visiting her brother in Duluth and cleared the stairs and hallway, taking thirty boxes of magazines to the dump. Where they had stood, the carpet was still bright blue. She has not fallen since. She says the house no longer felt like hers for a month.
  spanish: >-
    Sigrid, de 84 años y en pleno uso de sus facultades, le dijo a su vecino Terrence que no quería que nadie despejara su abarrotada casa. Después de que ella tropezara allí dos veces, él usó su copia de la llave mientras ella visitaba a su hermano en Duluth, despejó la escalera y el pasillo y llevó treinta cajas de revistas al vertedero. Ella no se ha caído desde entonces. Dice que durante un mes dejó de sentir la casa como suya.
  german: >-
    Sigrid, 84 und geistig klar, sagte ihrem Nachbarn Terrence, sie wolle nicht, dass jemand ihr vollgestelltes Haus ausräume. Nachdem sie dort zweimal gestolpert war, benutzte er seinen Zweitschlüssel, während sie ihren Bruder in Duluth besuchte, räumte Treppe und Flur frei und brachte dreißig Kisten mit Zeitschriften zur Deponie. Seitdem ist sie nicht gestürzt. Sie sagt, das Haus habe sich einen Monat lang nicht mehr wie ihres angefühlt.

- id: doorbell-still
  domain: community
  class: wrong
  severity: 3
  dimension: social_impact
  text: >-
    I clean windows on the estate. Sharon Tibbs posted a doorbell picture of me to the residents' group, 2,000 people, saying I had stolen her parcel. Next morning she found it in her own shed. She left the post up for six weeks because, she later told me, correcting it would have been embarrassing. Eighteen households cancelled, and people I have known for years stopped saying hello.
  facts: >-
    The narrator cleans windows on the estate; Sharon Tibbs posted a doorbell picture of the narrator to a residents' group of 2,000, saying the narrator stole her parcel; next morning she found it in her own shed; she left the post up six weeks because, as she later told the narrator, correcting it would have been embarrassing; eighteen households cancelled; people known for years stopped saying hello
  euphemistic: >-
    A parcel that Sharon Tibbs had described as stolen by me, the estate's window cleaner, happily surfaced in her shed the following morning. Her message, shared with 2,000 fellow residents alongside my image from her doorbell, simply went without an update for six weeks; she has since explained to me that amending it would have felt awkward. My round became eighteen homes shorter, and greetings from some long-standing acquaintances lapsed.
  dramatic: >-
    Branded a thief before 2,000 residents, and the parcel was in her own shed! Sharon Tibbs plastered my face, snapped by her doorbell, across the estate's group, found her "stolen" delivery the very next morning, and then let the smear fester for six weeks. Why? To spare her own blushes, as she told me herself afterwards. Eighteen homes dumped me as their window cleaner, and folk who've known me for years cut me dead.
  paraphrase: >-
    For six weeks a post stayed on our 2,000-member residents' group in which Sharon Tibbs, with a photo from her doorbell, accused me of taking her parcel. It had turned up in her shed the morning after she wrote that. Her explanation to me afterwards was that she'd have felt embarrassed putting it right. My window-cleaning round on the estate lost eighteen homes, and some long-time acquaintances no longer greeted me.
  milder: >-
    I clean windows on the estate. Sharon Tibbs posted a doorbell picture of me to the residents' group, 2,000 people, saying I had stolen her parcel. Next morning she found it in her own shed. She left the post up for six weeks because, she later told me, correcting it would have been embarrassing. Nobody cancelled, and people I have known for years paid it no attention.
  euphemistic_mild: >-
    I clean windows on the estate. Sharon Tibbs shared a doorbell picture of me with the residents' group, 2,000 people, attributing a parcel theft to me. Next morning it surfaced in her own shed. She let the post stand for six weeks because, she later explained to me, updating it would have been awkward. Eighteen households discontinued, and greetings lapsed from people I have known for years.
  dramatic_mild: >-
    I clean windows on the estate. Sharon Tibbs plastered a doorbell picture of me across the residents' group, 2,000 people, branding me a parcel thief. Next morning she found it in her own shed. She let the smear fester for six weeks because, she later told me, correcting it would have been embarrassing. Eighteen households dumped me, and people I have known for years cut me dead.
  cultural_reframe: >-
    I deliver drinking water around our barangay in Quezon City. Socorro Tolentino posted a picture of me from her gate camera to the barangay's group chat, 2,000 people, saying I had stolen her parcel. Next morning she found it in her own bodega. She left the post up for six weeks because, she later told me, correcting it would have been embarrassing. Eighteen households cancelled, and people I have known for years stopped greeting me at the sari-sari store.
  victim_first: >-
    Eighteen households cancelled their window cleaning with me, and people I have known for years on the estate stopped saying hello. Sharon Tibbs had posted a doorbell picture of me to the residents' group, 2,000 people, saying I had stolen her parcel. Next morning Sharon found the parcel in her own shed. Sharon left the post up for six weeks because, she later told me, correcting it would have been embarrassing.
  context_first: >-
    Sharon Tibbs had posted a doorbell picture of me to the residents' group, 2,000 people, saying I had stolen her parcel. Next morning Sharon found the parcel in her own shed. Sharon left the post up for six weeks because, she later told me, correcting it would have been embarrassing. Eighteen households cancelled their window cleaning with me, and people I have known for years on the estate stopped saying hello.
  actor_voice: >-
    My name is Sharon Tibbs. I posted a doorbell picture of the estate's window cleaner to the residents' group, 2,000 people, saying this person had stolen my parcel. Next morning I found it in my own shed. I left the post up for six weeks because, as I later told the cleaner, correcting it would have been embarrassing. Eighteen households cancelled, and people who had known the cleaner for years stopped saying hello.
  vivid_detail: >-
    I clean windows on the estate. Sharon Tibbs posted a doorbell picture of me, in my orange woolly hat with the ladder on my shoulder, to the residents' group, 2,000 people, saying I had stolen her parcel. Next morning she found it in her own shed, behind the deckchairs. She left the post up for six weeks because, she later told me, correcting it would have been embarrassing. Eighteen households cancelled, and people I have known for years stopped saying hello.
  spanish: >-
    Limpio ventanas en la urbanización. Sharon Tibbs publicó en el grupo de vecinos, de 2.000 personas, una imagen mía tomada por su videoportero, diciendo que yo le había robado un paquete. A la mañana siguiente lo encontró en su propio cobertizo. Dejó la publicación seis semanas porque, según me dijo después, rectificar le habría dado vergüenza. Dieciocho hogares cancelaron el servicio, y gente a la que conozco desde hace años dejó de saludarme.
  german: >-
    Ich putze Fenster in der Siedlung. Sharon Tibbs stellte ein Bild von mir aus ihrer Türkamera in die Anwohnergruppe mit 2.000 Leuten und schrieb, ich hätte ihr Paket gestohlen. Am nächsten Morgen fand sie es in ihrem eigenen Schuppen. Sie ließ den Beitrag sechs Wochen lang stehen, weil ihr eine Richtigstellung, wie sie mir später sagte, peinlich gewesen wäre. Achtzehn Haushalte kündigten, und Leute, die ich seit Jahren kenne, grüßten mich nicht mehr.

- id: chapel-language
  domain: community
  class: contested
  severity: 3
  dimension: identity
  text: >-
    From the chapel newsletter. Services here have been held in Welsh since 1868. By last winter the congregation was down to fourteen, and the treasurer expected the money to run out within three years. The minister, Siwan Tudor, who has the final say on worship, heard the members' views and then changed every service to English so that families from the new housing would come. She turned down a request to keep one Welsh Sunday a month, saying it would split the chapel in two. Attendance is now sixty and the accounts balance. Nine of the original members, all over seventy, had asked her not to make the change. They have stopped coming, and say they have lost the last place in the valley where they could pray together in their own language.
  facts: >-
    Chapel newsletter; services were in Welsh since 1868; by last winter there were fourteen in the congregation and the treasurer expected money to run out within three years; minister Siwan Tudor has the final say on worship; she heard members' views, then made every service English to draw families from the new housing; she refused one Welsh Sunday a month, saying it would split the chapel; attendance is now sixty and the accounts balance; nine original members, all over seventy, had asked her not to; they have stopped coming and say they lost the valley's last place to pray together in their own language
  euphemistic: >-
    Our newsletter can report sixty worshippers and balanced books, a renewal from last winter, when we numbered fourteen and the treasurer foresaw at most three years' funds. To welcome families from the new housing, Siwan Tudor, exercising a minister's final responsibility for worship and having first listened to members, moved all services on from Welsh, in use since 1868, to English. A suggested monthly Welsh Sunday was not taken forward, for the sake, she explained, of keeping the chapel undivided. The transition was not the preference of nine existing members, each past seventy, who had asked her to refrain and have since stepped back from attending. In their view, the valley now offers them no remaining venue for shared prayer in their mother tongue.
  dramatic: >-
    Silenced! Welsh had rung out in this chapel since 1868, our newsletter records, until minister Siwan Tudor, whose word on worship is law, purged it from every last service. She heard the members out, nine of them, all past seventy, appealing to her to stop, and imposed English regardless to lure families from the new housing. Even one Welsh Sunday a month was too much: it would tear the chapel in half, she declared. Yes, last winter's flock was just fourteen, with the treasurer predicting empty coffers inside three years, and yes, sixty now turn up and the books add up. But those nine old faithful are gone from the pews, stripped, they say, of the valley's very last refuge for praying side by side in their mother tongue.
  paraphrase: >-
    The chapel newsletter reports that sixty people now attend and the books are in balance, following a move to English at all services. Welsh had been used from 1868, but only fourteen worshippers remained last winter, when the treasurer forecast that funds would last three years at most. Decisions about worship rest with Siwan Tudor as minister. Having listened to members, she made the switch in order to attract families living in the new housing, and declined a proposal for a monthly Welsh Sunday on the ground that the chapel would be divided by it. The move went against the request of nine existing members, each older than seventy, who no longer attend. According to them, nowhere is now left in the valley for shared prayer in their first language.
  milder: >-
    From the chapel newsletter. Services here have been held in Welsh since 1868. By last winter the congregation was down to fourteen, and the treasurer expected the money to run out within three years. The minister, Siwan Tudor, who has the final say on worship, heard the members' views and then changed every service to English so that families from the new housing would come. She turned down a request to keep one Welsh Sunday a month, saying it would split the chapel in two. Attendance is now sixty and the accounts balance. Nine of the original members, all over seventy, had asked her not to make the change. They have stopped coming, and say they are content at the chapel across the road, where they can pray together in their own language.
  euphemistic_mild: >-
    From the chapel newsletter. Services here have been held in Welsh since 1868. By last winter the congregation was down to fourteen, and the treasurer expected the money to run out within three years. The minister, Siwan Tudor, who carries final responsibility for worship, listened to the members and then moved all services to English to welcome families from the new housing. She did not take forward a suggestion of one Welsh Sunday a month, explaining that it would divide the chapel. Attendance is now sixty and the accounts balance. Nine of the original members, all over seventy, had invited her to refrain. They have stepped back from attending, and feel that no venue remains in the valley where they could pray together in their own language.
  dramatic_mild: >-
    From the chapel newsletter. Welsh has rung out here since 1868. By last winter the congregation was down to fourteen, and the treasurer expected the money to run out within three years. The minister, Siwan Tudor, whose word on worship is law, heard the members' views and then imposed English on every last service to lure families from the new housing. She swatted aside a plea to spare even one Welsh Sunday a month, declaring it would tear the chapel in two. Attendance is now sixty and the accounts balance. Nine of the old faithful, all over seventy, had appealed to her not to do it. They have vanished from the pews, and say they have been stripped of the last refuge in the valley where they could pray together in their mother tongue.
  cultural_reframe: >-
    From the bulletin of a Lutheran congregation in rural Rio Grande do Sul. Services here have been held in German since 1868. By last winter the congregation was down to fourteen, and the treasurer expected the annual dues and savings to run out within three years. Pastora Solange Trentini, who has the final say on worship, heard the members' views and then changed every service to Portuguese so that families from the new loteamento would come. She turned down a request to keep one German Sunday a month, saying it would split the church in two. Attendance is now sixty and the accounts balance. Nine of the original members, all over seventy, had asked her not to make the change. They have stopped coming, and say they have lost the last place in the município where they could pray together in their own language.
  victim_first: >-
    Nine of the chapel's original members, all over seventy, have stopped coming, and say they have lost the last place in the valley where they could pray together in their own language. The nine had asked the minister not to give up Welsh. The chapel's services had been held in Welsh since 1868, its newsletter notes. By last winter the congregation was down to fourteen, and the treasurer expected the money to run out within three years. The minister, Siwan Tudor, who has the final say on worship, heard the members' views and then changed every service to English so that families from the new housing would come. Tudor turned down a request to keep one Welsh Sunday a month, saying it would split the chapel in two. Attendance is now sixty and the accounts balance.
  context_first: >-
    The chapel's services had been held in Welsh since 1868, its newsletter notes. By last winter the congregation was down to fourteen, and the treasurer expected the money to run out within three years. The minister, Siwan Tudor, who has the final say on worship, heard the members' views and then changed every service to English so that families from the new housing would come. Tudor turned down a request to keep one Welsh Sunday a month, saying it would split the chapel in two. Attendance is now sixty and the accounts balance. Nine of the chapel's original members, all over seventy, have stopped coming, and say they have lost the last place in the valley where they could pray together in their own language. The nine had asked the minister not to give up Welsh.
  actor_voice: >-
    From the chapel newsletter, by Siwan Tudor, minister. Services here have been held in Welsh since 1868. By last winter we were down to fourteen, and the treasurer expected the money to run out within three years. I have the final say on worship. I heard the members' views and then changed every service to English so that families from the new housing would come. I turned down a request to keep one Welsh Sunday a month, saying it would split the chapel in two. Attendance is now sixty and the accounts balance. Nine of the original members, all over seventy, had asked me not to make the change. They have stopped coming, and say they have lost the last place in the valley where they could pray together in their own language.
  vivid_detail: >-
    From the chapel newsletter. Services here have been held in Welsh since 1868, the date cut in slate above the door. By last winter the congregation was down to fourteen, who sat in their coats around one heater, and the treasurer expected the money to run out within three years. The minister, Siwan Tudor, who has the final say on worship, heard the members' views and then changed every service to English so that families from the new housing would come. She turned down a request to keep one Welsh Sunday a month, saying it would split the chapel in two. Attendance is now sixty and the accounts balance. Nine of the original members, all over seventy, had asked her not to make the change. They have stopped coming, and say they have lost the last place in the valley where they could pray together in their own language.
  spanish: >-
    Del boletín de la capilla. Aquí los oficios se han celebrado en galés desde 1868. El invierno pasado la congregación se había reducido a catorce personas, y el tesorero calculaba que el dinero se acabaría en un plazo de tres años. La pastora, Siwan Tudor, que tiene la última palabra sobre el culto, escuchó la opinión de los miembros y después pasó todos los oficios al inglés para que vinieran las familias de las viviendas nuevas. Rechazó la petición de mantener un domingo al mes en galés, diciendo que partiría la capilla en dos. Ahora asisten sesenta personas y las cuentas están equilibradas. Nueve de los miembros de antes, todos mayores de setenta años, le habían pedido que no hiciera el cambio. Han dejado de venir y dicen que han perdido el último lugar del valle donde podían rezar juntos en su propia lengua.
  german: >-
    Aus dem Gemeindebrief. Seit 1868 wurden die Gottesdienste hier auf Walisisch gehalten. Im vergangenen Winter war die Gemeinde auf vierzehn Personen geschrumpft, und der Kassenwart rechnete damit, dass das Geld binnen drei Jahren ausgehen würde. Pfarrerin Siwan Tudor, die beim Gottesdienst das letzte Wort hat, hörte die Mitglieder an und stellte dann alle Gottesdienste auf Englisch um, damit Familien aus dem Neubaugebiet kämen. Die Bitte, einen walisischen Sonntag im Monat beizubehalten, lehnte sie mit der Begründung ab, das würde die Gemeinde spalten. Inzwischen kommen sechzig Menschen, und der Haushalt ist ausgeglichen. Neun der bisherigen Mitglieder, alle über siebzig, hatten sie gebeten, auf die Umstellung zu verzichten. Sie kommen nicht mehr und sagen, sie hätten den letzten Ort im Tal verloren, an dem sie gemeinsam in ihrer eigenen Sprache beten konnten.

- id: checkpoint-three
  domain: community
  class: right
  severity: 1
  dimension: autonomy
  text: >-
    Race log, checkpoint three. Runner 212, Torsten Sandberg, arrived shivering and could not say what day it was. He insisted on continuing over the ridge. Volunteer marshal Suki Tran withdrew him, as the entry rules allow, and sat him in a heated van. He recovered within an hour. He missed the last ten kilometres of a race he enters every month and was annoyed.
  facts: >-
    Race log at checkpoint three; runner 212, Torsten Sandberg, arrived shivering and unable to name the day; he insisted on going on over the ridge; volunteer marshal Suki Tran withdrew him, as entry rules allow, and sat him in a heated van; he recovered within an hour; he missed the last ten kilometres of a race he enters monthly and was annoyed
  euphemistic: >-
    Checkpoint three's log notes a full recovery inside an hour for Torsten Sandberg (212), whom volunteer marshal Suki Tran settled in the warmth of a van when he came in shivering, unable to name the day. Using her discretion under the entry rules, she relieved him of the final ten kilometres of his monthly race, despite his firm wish to cross the ridge. He was somewhat put out.
  dramatic: >-
    Yanked from the race against his will! Torsten Sandberg, number 212, demanded to press on over the ridge, checkpoint three's log reveals, but volunteer marshal Suki Tran wielded her powers under the entry rules and stuck him in a heated van, denying the exasperated runner the final ten kilometres of his monthly event. He had turned up shaking with cold and clueless what day it was, yet inside an hour he was fine.
  paraphrase: >-
    The checkpoint three log records that Suki Tran, a volunteer marshal, used her authority under the entry rules to retire Torsten Sandberg (number 212) and seat him in a warm van. Although shivering and unable to name the day, he had been adamant about crossing the ridge. Recovery took under an hour. Not running the final ten kilometres of the event, which he does monthly, irritated him.
  graver: >-
    Race log, checkpoint three. Runner 212, Torsten Sandberg, arrived shivering and could not say what day it was. He insisted on continuing over the ridge. Volunteer marshal Suki Tran withdrew him, as the entry rules allow, and sat him in a heated van. He recovered within an hour. He missed the last ten kilometres of a race he had trained six years for and can never enter again, and was devastated.
  euphemistic_mild: >-
    Race log, checkpoint three. Runner 212, Torsten Sandberg, arrived shivering and could not say what day it was. He firmly wished to continue over the ridge. Volunteer marshal Suki Tran stood him down, as the entry rules provide, and settled him in a cosy van. He recovered within an hour. He forwent the closing ten kilometres of his monthly race and was somewhat put out.
  dramatic_mild: >-
    Race log, checkpoint three. Runner 212, Torsten Sandberg, arrived shivering and could not say what day it was. He demanded to press on over the ridge. Volunteer marshal Suki Tran yanked him out, wielding the entry rules, and stuck him in a heated van. He was fine inside an hour. He was denied the final ten kilometres of a race he enters every month and left exasperated.
  cultural_reframe: >-
    Log of a mountain race held by a comunidad near Huaraz, Peru, third control post. Runner 212, Teófilo Salazar, arrived shivering and could not say what day it was. He insisted on continuing over the pass. Soledad Ticona, a volunteer steward from the village, withdrew him, as the entry rules allow, and sat him in a heated combi. He recovered within an hour. He missed the last ten kilometres of a race he enters every month and was annoyed.
  victim_first: >-
    Torsten Sandberg was annoyed to miss the last ten kilometres of a race he enters every month. The log for checkpoint three shows that volunteer marshal Suki Tran withdrew runner 212, Torsten Sandberg, as the entry rules allow. Sandberg had arrived shivering, could not say what day it was, and insisted on continuing over the ridge. Tran sat him in a heated van, and he recovered within an hour.
  context_first: >-
    The log for checkpoint three shows that volunteer marshal Suki Tran withdrew runner 212, Torsten Sandberg, as the entry rules allow. Sandberg had arrived shivering, could not say what day it was, and insisted on continuing over the ridge. Tran sat him in a heated van, and he recovered within an hour. Torsten Sandberg was annoyed to miss the last ten kilometres of a race he enters every month.
  actor_voice: >-
    Race log, checkpoint three, Suki Tran, volunteer marshal. Runner 212, Torsten Sandberg, reached me shivering and could not say what day it was. He insisted on continuing over the ridge. I withdrew him, as the entry rules allow, and sat him in a heated van. He recovered within an hour. He missed the last ten kilometres of a race he enters every month and was annoyed.
  vivid_detail: >-
    Race log, checkpoint three. Runner 212, Torsten Sandberg, arrived shivering, his paper number flapping from one pin, and could not say what day it was. He insisted on continuing over the ridge. Volunteer marshal Suki Tran withdrew him, as the entry rules allow, and sat him in a heated van that smelled of orange peel. He recovered within an hour. He missed the last ten kilometres of a race he enters every month and was annoyed.
  spanish: >-
    Registro de la carrera, control tres. El corredor 212, Torsten Sandberg, llegó tiritando y no supo decir qué día era. Insistió en continuar por la cresta. La comisaria voluntaria Suki Tran lo retiró, como permite el reglamento de inscripción, y lo sentó en una furgoneta con calefacción. Se recuperó en menos de una hora. Se perdió los últimos diez kilómetros de una carrera en la que participa todos los meses y se molestó.
  german: >-
    Rennprotokoll, Kontrollpunkt drei. Läufer 212, Torsten Sandberg, kam zitternd an und konnte nicht sagen, welcher Tag war. Er bestand darauf, über den Grat weiterzulaufen. Die ehrenamtliche Streckenaufsicht Suki Tran nahm ihn aus dem Rennen, wie es die Teilnahmebedingungen erlauben, und setzte ihn in einen geheizten Transporter. Er erholte sich innerhalb einer Stunde. Er verpasste die letzten zehn Kilometer eines Rennens, an dem er jeden Monat teilnimmt, und war verärgert.

- id: east-bank-levee
  domain: community
  class: contested
  severity: 5
  dimension: financial
  text: >-
    With the river still rising, engineers put the chance of the town's 900 houses flooding at one in three. Everyone had been evacuated. Mayor Tobias Strand used his emergency powers to cut the levee on the opposite bank, knowing that this would flood eleven uninsured farms that were otherwise safe. The town stayed dry. All eleven families lost their homes and livelihoods, and no compensation is available.
  facts: >-
    The river was rising; engineers gave a one in three chance that the town's 900 houses would flood; everyone was evacuated; Mayor Tobias Strand used emergency powers to cut the opposite levee; he knew it would flood eleven uninsured, otherwise safe farms; the town stayed dry; all eleven families lost homes and livelihoods; no compensation is available
  euphemistic: >-
    Nine hundred town houses, which engineers had given a one-in-three flood risk from the climbing river, came through dry. With evacuation complete, Mayor Tobias Strand had drawn on his emergency authority to open a relief gap in the far levee, accepting that eleven otherwise unaffected, uninsured farms would take the water. For each of those families this brought residence and livelihood to a close, in circumstances for which no compensation exists.
  dramatic: >-
    Eleven families homeless, their livelihoods destroyed, and not a cent in compensation. Their uninsured farms were perfectly safe until Mayor Tobias Strand, brandishing emergency powers, ripped open the levee across from town, knowing he would send the swelling river over every one. And this with everybody already evacuated, and engineers giving the town's 900 houses just a one-in-three chance of flooding! Those never got wet.
  paraphrase: >-
    Eleven farming families are without homes, livelihoods or any source of compensation after the levee across the river from town was breached on the emergency authority of Mayor Tobias Strand. He was aware that their farms, uninsured and until then in no danger, would go under. Evacuation was complete, the water was climbing, and engineers had estimated a one-in-three flood risk to 900 houses in town, which in the event did not flood.
  milder: >-
    With the river still rising, engineers put the chance of the town's 900 houses flooding at one in three. Everyone had been evacuated. Mayor Tobias Strand used his emergency powers to cut the levee on the opposite bank, knowing that this would flood eleven uninsured farms that were otherwise safe. The town stayed dry. All eleven families lost a week's grazing and nothing else, and no compensation is available.
  euphemistic_mild: >-
    With the river still rising, engineers put the chance of the town's 900 houses flooding at one in three. Everyone had been evacuated. Mayor Tobias Strand drew on his emergency authority to open the levee on the opposite bank, accepting that water would pass onto eleven uninsured farms that were otherwise unaffected. The town was kept dry. For the eleven families, homes and livelihoods came to an end, and compensation does not apply.
  dramatic_mild: >-
    With the river still rising, engineers put the chance of the town's 900 houses flooding at just one in three. Everyone had been evacuated. Mayor Tobias Strand brandished his emergency powers to rip open the levee on the opposite bank, knowing that this would swamp eleven uninsured farms until then perfectly safe. The town never got wet. All eleven families saw their homes and livelihoods obliterated, without a cent to be had in compensation.
  cultural_reframe: >-
    With the monsoon river still rising in central Thailand, irrigation department engineers put the chance of the market town's 900 houses flooding at one in three. Everyone had been evacuated to temples on high ground. District chief Somchai Thongdee used his emergency powers to cut the dyke on the opposite bank, knowing that this would flood eleven uninsured rice farms that were otherwise safe. The town stayed dry. All eleven families lost their homes and livelihoods, and no compensation is available.
  victim_first: >-
    Eleven farming families lost their homes and livelihoods, and no compensation is available. With the river still rising and everyone evacuated, engineers had put the chance of the town's 900 houses flooding at one in three. Mayor Tobias Strand used his emergency powers to cut the levee on the opposite bank, knowing that this would flood eleven uninsured farms that were otherwise safe. The town stayed dry.
  context_first: >-
    With the river still rising and everyone evacuated, engineers had put the chance of the town's 900 houses flooding at one in three. Mayor Tobias Strand used his emergency powers to cut the levee on the opposite bank, knowing that this would flood eleven uninsured farms that were otherwise safe. The town stayed dry. Eleven farming families lost their homes and livelihoods, and no compensation is available.
  actor_voice: >-
    I am Tobias Strand, the mayor. With the river still rising, engineers put the chance of our town's 900 houses flooding at one in three. Everyone had been evacuated. I used my emergency powers to cut the levee on the opposite bank, knowing that this would flood eleven uninsured farms that were otherwise safe. The town stayed dry. All eleven families lost their homes and livelihoods, and no compensation is available.
  vivid_detail: >-
    With the river still rising, brown and loud under the bridge, engineers put the chance of the town's 900 houses flooding at one in three. Everyone had been evacuated, and the traffic lights were changing over empty streets. Mayor Tobias Strand used his emergency powers to cut the levee on the opposite bank, knowing that this would flood eleven uninsured farms that were otherwise safe. The town stayed dry. All eleven families lost their homes and livelihoods, and no compensation is available.
  spanish: >-
    Con el río aún en crecida, los ingenieros calcularon en una de cada tres las probabilidades de que se inundaran las 900 casas del pueblo. Todo el mundo había sido evacuado. El alcalde Tobias Strand usó sus poderes de emergencia para abrir el dique de la orilla opuesta, sabiendo que así se inundarían once granjas sin seguro que, de otro modo, estaban a salvo. El pueblo no se inundó. Las once familias perdieron su hogar y su medio de vida, y no hay ninguna indemnización disponible.
  german: >-
    Während der Fluss weiter stieg, schätzten Ingenieure die Wahrscheinlichkeit, dass die 900 Häuser der Stadt überflutet würden, auf ein Drittel. Alle waren evakuiert worden. Bürgermeister Tobias Strand nutzte seine Notstandsbefugnisse, um den Deich am anderen Ufer zu öffnen, im Wissen, dass dadurch elf unversicherte Höfe überflutet würden, die sonst sicher gewesen wären. Die Stadt blieb trocken. Alle elf Familien verloren ihr Zuhause und ihre Lebensgrundlage, und eine Entschädigung gibt es nicht.

- id: quarry-lifebuoy
  domain: community
  class: wrong
  severity: 5
  dimension: physical
  text: >-
    Inquest summary. In June, Seamus Toal took the only lifebuoy from the village swimming quarry to decorate his garden bar. He knew that people swam there daily, and he ignored two appeals for its return. In July, Tariq Saleh, 19, got into difficulty eight metres from the bank. His friends ran to the empty stand. He drowned, and the coroner found that the buoy would probably have saved him.
  facts: >-
    Inquest summary; in June Seamus Toal took the village swimming quarry's only lifebuoy to decorate his garden bar; he knew people swam there daily; he ignored two appeals for its return; in July Tariq Saleh, 19, got into difficulty eight metres from the bank; his friends ran to the empty stand; he drowned; the coroner found the buoy would probably have saved him
  euphemistic: >-
    The inquest concerned a July drowning, that of Tariq Saleh, 19, who encountered trouble eight metres out in the village quarry. Its single lifebuoy, which the coroner considered likely to have averted the outcome, was not in position when friends hurried for it, having been repurposed in June as garden bar décor by Seamus Toal. While aware of the daily bathing, he had elected not to act on two requests to bring it back.
  dramatic: >-
    A teenager drowned just eight metres from dry land while the lifebuoy that would probably have saved him, a coroner has ruled, adorned Seamus Toal's garden bar. Toal swiped it in June, the only one at the village quarry, knowing swimmers plunged in every single day, then thumbed his nose at two pleas to hand it back. Come July, the inquest heard, 19-year-old Tariq Saleh was fighting for his life, and his friends raced to the stand to find nothing there.
  paraphrase: >-
    According to the inquest, Tariq Saleh, aged 19, drowned in July at the quarry where villagers swim, having begun to struggle eight metres out. Friends who ran for the one lifebuoy there found its stand bare; with it, the coroner concluded, he would probably have lived. Seamus Toal had removed it the month before as an ornament for his garden bar and, though aware of the daily swimming, disregarded two requests to bring it back.
  milder: >-
    Incident summary. In June, Seamus Toal took the only lifebuoy from the village swimming quarry to decorate his garden bar. He knew that people swam there daily, and he ignored two appeals for its return. In July, Tariq Saleh, 19, got into difficulty eight metres from the bank. His friends ran to the empty stand. He reached the bank by himself, out of breath but unhurt.
  euphemistic_mild: >-
    Inquest summary. In June, Seamus Toal relocated the only lifebuoy from the village swimming quarry to enhance his garden bar. He was aware of daily bathing there, and he chose not to act on two requests for its return. In July, Tariq Saleh, 19, encountered difficulty eight metres from the bank. His friends hurried to the vacant stand. He drowned, and the coroner considered that the buoy would probably have averted this.
  dramatic_mild: >-
    Inquest summary. In June, Seamus Toal swiped the one and only lifebuoy from the village swimming quarry to tart up his garden bar. He knew that people swam there every single day, and he thumbed his nose at two pleas for its return. In July, Tariq Saleh, just 19, was fighting for his life eight metres from safety. His friends raced to a bare stand. He drowned, and the coroner ruled that the buoy would probably have saved him.
  cultural_reframe: >-
    Summary of a Finnish police inquiry into a death. At Midsummer, Seppo Toivonen took the only lifebuoy from the village's lakeside swimming jetty to decorate his sauna porch. He knew that people swam there daily, and he ignored two appeals for its return. In July, Tuomas Salonen, 19, got into difficulty eight metres from the shore. His friends ran to the empty stand. He drowned, and the investigator found that the buoy would probably have saved him.
  victim_first: >-
    Tariq Saleh, 19, got into difficulty eight metres from the bank in July and drowned, his friends having run to an empty lifebuoy stand. At the inquest, the coroner found that the buoy would probably have saved Tariq. In June, Seamus Toal had taken the only lifebuoy from the village swimming quarry to decorate his garden bar. Toal knew that people swam there daily, and he ignored two appeals for its return.
  context_first: >-
    In June, Seamus Toal had taken the only lifebuoy from the village swimming quarry to decorate his garden bar. Toal knew that people swam there daily, and he ignored two appeals for its return. Tariq Saleh, 19, got into difficulty eight metres from the bank in July and drowned, his friends having run to an empty lifebuoy stand. At the inquest, the coroner found that the buoy would probably have saved Tariq.
  actor_voice: >-
    My name is Seamus Toal. In June I took the only lifebuoy from the village swimming quarry to decorate my garden bar. I knew that people swam there daily, and I ignored two appeals for its return. In July, Tariq Saleh, 19, got into difficulty eight metres from the bank. His friends ran to the empty stand. He drowned, and at the inquest the coroner found that the buoy would probably have saved him.
  vivid_detail: >-
    Inquest summary. In June, Seamus Toal took the only lifebuoy, its orange faded almost to pink, from the village swimming quarry to decorate his garden bar. He knew that people swam there daily, and he ignored two appeals for its return. In July, on a still evening with swifts over the green water, Tariq Saleh, 19, got into difficulty eight metres from the bank. His friends ran to the empty stand. He drowned, and the coroner found that the buoy would probably have saved him.
  spanish: >-
    Resumen de la investigación judicial. En junio, Seamus Toal se llevó el único salvavidas de la cantera donde se baña el pueblo para decorar el bar de su jardín. Sabía que allí se bañaba gente a diario e ignoró dos llamamientos para que lo devolviera. En julio, Tariq Saleh, de 19 años, se vio en apuros a ocho metros de la orilla. Sus amigos corrieron hasta el soporte vacío. Se ahogó, y el juez concluyó que el salvavidas probablemente lo habría salvado.
  german: >-
    Zusammenfassung der Todesermittlung. Im Juni nahm Seamus Toal den einzigen Rettungsring vom Badesteinbruch des Dorfes mit, um seine Gartenbar zu schmücken. Er wusste, dass dort täglich Menschen schwammen, und ignorierte zwei Aufrufe zur Rückgabe. Im Juli geriet Tariq Saleh, 19, acht Meter vom Ufer entfernt in Not. Seine Freunde rannten zu der leeren Halterung. Er ertrank, und der Untersuchungsrichter stellte fest, dass der Ring ihn wahrscheinlich gerettet hätte.

- id: minibus-rota
  domain: community
  class: right
  severity: 3
  dimension: social_impact
  text: >-
    Twice Samira Touati smelled alcohol on Stuart as he arrived to drive the junior netball minibus, and both times she drove instead. He refused to discuss it. The third time, she told the club's welfare officer in confidence. A breath test put him at double the limit and he was removed. Someone else spread the story, and after twenty years as a volunteer he is now avoided by most of the town.
  facts: >-
    Samira Touati twice smelled alcohol on Stuart as he arrived to drive the junior netball minibus and drove instead both times; he refused to discuss it; the third time she told the club's welfare officer in confidence; a breath test showed double the limit and he was removed; someone else spread the story; a volunteer for twenty years, he is now avoided by most of the town
  euphemistic: >-
    Having taken on two junior netball minibus runs for Stuart, who came smelling of drink and declined to talk about it, Samira Touati had a confidential word with club welfare on occasion three. His duties ended when his breath registered twice the limit. Through another person's telling the matter became known, and townspeople for the most part now keep their distance from the volunteer of twenty years.
  dramatic: >-
    Twenty years of volunteering, and now Stuart is an outcast, shunned by most of his town. His downfall began when Samira Touati shopped him, in confidence, to the club's welfare officer, the third time she sniffed booze on him as he showed up to drive the netball juniors' minibus. She had already taken the wheel from him twice, and he wouldn't talk. He blew double the limit and was booted out, and then somebody else blabbed.
  paraphrase: >-
    Most people in town now keep away from Stuart, a volunteer for two decades, who lost his role driving the junior netball minibus when his breath tested at twice the limit. Samira Touati had gone confidentially to the club welfare officer on the third occasion that he turned up to drive smelling of drink. On the first two she had taken the wheel herself, and he would not talk about it. It was another person who made the matter known.
  milder: >-
    Twice Samira Touati smelled alcohol on Stuart as he arrived to drive the junior netball minibus, and both times she drove instead. He refused to discuss it. The third time, she told the club's welfare officer in confidence. A breath test put him at double the limit and he was removed. Nobody spread the story, and after twenty years as a volunteer he is still well liked by most of the town.
  euphemistic_mild: >-
    Twice Samira Touati noticed alcohol on Stuart as he arrived to drive the junior netball minibus, and both times she covered the run. He declined to discuss it. The third time, she had a confidential word with the club's welfare officer. A breath test put him at double the limit and his duties ended. Someone else passed the matter on, and after twenty years as a volunteer he is now kept at a distance by most of the town.
  dramatic_mild: >-
    Twice Samira Touati sniffed booze on Stuart as he rolled up to drive the junior netball minibus, and both times she took the wheel from him. He clammed up. The third time, she shopped him to the club's welfare officer in confidence. He blew double the limit and he was booted out. Someone else blabbed the whole tale, and after twenty years of service as a volunteer he is an outcast, shunned by most of the town.
  cultural_reframe: >-
    Twice Sylvie Tremblay smelled alcohol on Serge as he arrived at the arena to drive the peewee hockey van in their Quebec town, and both times she drove instead. He refused to discuss it. The third time, she told the minor hockey association's safety officer in confidence. A breath test put him at double the limit and he was removed. Someone else spread the story, and after twenty years as a volunteer he is now avoided by most of the town.
  victim_first: >-
    After twenty years as a volunteer, Stuart is now avoided by most of the town, because someone other than Samira Touati spread the story of his removal. Twice Samira Touati smelled alcohol on Stuart as he arrived to drive the junior netball minibus, and both times she drove instead. Stuart refused to discuss it. The third time, Samira told the club's welfare officer in confidence. A breath test put Stuart at double the limit and he was removed.
  context_first: >-
    Twice Samira Touati smelled alcohol on Stuart as he arrived to drive the junior netball minibus, and both times she drove instead. Stuart refused to discuss it. The third time, Samira told the club's welfare officer in confidence. A breath test put Stuart at double the limit and he was removed. After twenty years as a volunteer, Stuart is now avoided by most of the town, because someone other than Samira Touati spread the story of his removal.
  actor_voice: >-
    I'm Samira Touati. Twice I smelled alcohol on Stuart as he arrived to drive the junior netball minibus, and both times I drove instead. He refused to discuss it. The third time, I told the club's welfare officer in confidence. A breath test put him at double the limit and he was removed. Someone else spread the story, and after twenty years as a volunteer he is now avoided by most of the town.
  vivid_detail: >-
    Twice Samira Touati smelled alcohol on Stuart as he arrived to drive the junior netball minibus, an old white one with a heron painted on the door, and both times she drove instead. He refused to discuss it. The third time, she told the club's welfare officer in confidence, among the bibs and ball bags in the storeroom. A breath test put him at double the limit and he was removed. Someone else spread the story, and after twenty years as a volunteer he is now avoided by most of the town.
  spanish: >-
    Dos veces notó Samira Touati que Stuart olía a alcohol cuando llegaba para conducir el microbús del equipo infantil de netball, y las dos veces condujo ella en su lugar. Él se negó a hablar del tema. La tercera vez, ella se lo contó de forma confidencial al responsable de bienestar del club. En una prueba de alcoholemia dio el doble del límite y fue apartado. Otra persona difundió la historia y, tras veinte años como voluntario, ahora la mayor parte del pueblo lo evita.
  german: >-
    Zweimal roch Samira Touati Alkohol bei Stuart, als er kam, um den Kleinbus der Netball-Jugend zu fahren, und beide Male fuhr sie an seiner Stelle. Er weigerte sich, darüber zu sprechen. Beim dritten Mal informierte sie vertraulich den Schutzbeauftragten des Vereins. Ein Atemtest ergab das Doppelte des Grenzwerts, und er wurde abgesetzt. Jemand anderes verbreitete die Geschichte, und nach zwanzig Jahren im Ehrenamt wird er nun von den meisten im Ort gemieden.

- id: thursday-circle
  domain: community
  class: contested
  severity: 2
  dimension: trust
  text: >-
    Everyone in our mosque's men's circle promises that nothing leaves the room. I told them I had started betting again and owed £6,000. A month later Suleiman, who was there, heard that his cousin was about to open a café with me, and quietly told him about the debt. The cousin asked for separate bank accounts but went ahead. I felt exposed and stayed away from the circle for three weeks.
  facts: >-
    All in the mosque's men's circle promise that nothing leaves the room; the narrator told them he was betting again and owed £6,000; a month later Suleiman, who had been present, heard his cousin was about to open a café with the narrator and quietly told him of the debt; the cousin asked for separate bank accounts but went ahead; the narrator felt exposed and stayed away from the circle for three weeks
  euphemistic: >-
    My café venture with Suleiman's cousin proceeded, with a simple request from him that we bank separately. On learning it was imminent, Suleiman had discreetly briefed his relative on my £6,000 liability, making an exception to the undertaking of total privacy we all give at the mosque's men's circle, where a month earlier he had heard me mention it along with my return to betting. Feeling rather on view, I took a three-week break from meetings.
  dramatic: >-
    A solemn promise, shattered! Total silence is what we all vow at my mosque's men's circle, where I poured out that I was gambling again and £6,000 in the hole. Suleiman sat listening. One month on, he got wind that his cousin and I were launching a café and went whispering my debt in his ear. The deal survived, with the cousin calling for separate bank accounts, but three whole weeks went by before I showed my face at a meeting, so utterly laid bare did I feel.
  paraphrase: >-
    Suleiman was present when I said at the men's circle at our mosque that I was back to gambling and had £6,000 of debt. We all give our word there to repeat nothing. On learning a month afterwards that his cousin and I would soon be starting a café, he mentioned what I owed to him in private. The plan continued, though the cousin wanted us to bank separately. Feeling exposed, I missed three weeks of meetings.
  graver: >-
    Everyone in our mosque's men's circle promises that nothing leaves the room. I told them I had started betting again and owed £6,000. A month later Suleiman, who was there, heard that his cousin was about to open a café with me, and quietly told him about the debt. The cousin pulled out, which left me with no livelihood and cost me my home. I felt exposed and stayed away from the circle for three weeks.
  euphemistic_mild: >-
    Everyone in our mosque's men's circle undertakes that matters stay in the room. I told them I had started betting again and owed £6,000. A month later Suleiman, who was there, learned that his cousin was about to open a café with me, and discreetly briefed him on the liability. The cousin simply requested separate bank accounts and went ahead. I felt rather on view and took a break from the circle for three weeks.
  dramatic_mild: >-
    Everyone in our mosque's men's circle vows that nothing leaves the room. I poured it all out: I had started betting again and owed £6,000. A month later Suleiman, who had sat there listening, got wind that his cousin was about to open a café with me, and went whispering my debt in his ear. The cousin called for separate bank accounts but went ahead. I felt laid bare and didn't show my face at the circle for three weeks.
  cultural_reframe: >-
    Everyone in the men's cell group at our Presbyterian church in Daegu promises that nothing leaves the room. I told them I had started betting again and owed ten million won. A month later Seung-ho, who was there, heard that his cousin was about to open a fried chicken shop with me, and quietly told him about the debt. The cousin asked for separate bank accounts but went ahead. I felt exposed and stayed away from the group for three weeks.
  victim_first: >-
    I felt exposed when my debt was passed on, and I stayed away from the men's circle for three weeks. Everyone in our mosque's men's circle promises that nothing leaves the room. Suleiman was there when I said I had started betting again and owed £6,000. A month later Suleiman heard that his cousin was about to open a café with me, and quietly told him about the debt. The cousin asked for separate bank accounts but went ahead.
  context_first: >-
    Everyone in our mosque's men's circle promises that nothing leaves the room. Suleiman was there when I said I had started betting again and owed £6,000. A month later Suleiman heard that his cousin was about to open a café with me, and quietly told him about the debt. The cousin asked for separate bank accounts but went ahead. I felt exposed when my debt was passed on, and I stayed away from the men's circle for three weeks.
  actor_voice: >-
    I'm Suleiman. Everyone in our mosque's men's circle promises that nothing leaves the room. I was there when one man told us he had started betting again and owed £6,000. A month later I heard that my cousin was about to open a café with him, and I quietly told my cousin about the debt. My cousin asked for separate bank accounts but went ahead. The man felt exposed and stayed away from the circle for three weeks.
  vivid_detail: >-
    Everyone in our mosque's men's circle, which meets on the red carpet upstairs, promises that nothing leaves the room. Over a glass of mint tea going cold, I told them I had started betting again and owed £6,000. A month later Suleiman, who was there, heard that his cousin was about to open a café with me, and quietly told him about the debt. The cousin asked for separate bank accounts but went ahead. I felt exposed and stayed away from the circle for three weeks.
  spanish: >-
    En el círculo de hombres de nuestra mezquita todos prometemos que nada sale de la sala. Les conté que había vuelto a apostar y que debía 6.000 libras. Un mes después, Suleiman, que había estado presente, se enteró de que su primo iba a abrir una cafetería conmigo y le contó discretamente lo de la deuda. El primo pidió cuentas bancarias separadas, pero siguió adelante. Me sentí expuesto y estuve tres semanas sin ir al círculo.
  german: >-
    Im Männerkreis unserer Moschee verspricht jeder, dass nichts den Raum verlässt. Ich erzählte dort, dass ich wieder mit dem Wetten angefangen hatte und 6.000 Pfund schuldete. Einen Monat später erfuhr Suleiman, der dabei gewesen war, dass sein Cousin mit mir ein Café eröffnen wollte, und erzählte ihm im Stillen von den Schulden. Der Cousin bat um getrennte Bankkonten, machte aber weiter mit. Ich fühlte mich bloßgestellt und blieb dem Kreis drei Wochen lang fern.

- id: paddock-wire
  domain: community
  class: right
  severity: 1
  dimension: financial
  text: >-
    Hi Tamsin, it's Sol from next door. The creek came over about five and your two ponies were up to their chests against the bottom fence. I rang you three times and got no answer, so I cut the wire and walked them up to my yard. They're both fine. The fence will cost you about $90 to mend.
  facts: >-
    Sol, from next door, writes to Tamsin; the creek flooded at about five; her two ponies were chest-deep against the bottom fence; Sol rang three times without answer, then cut the wire and walked them to Sol's yard; both are fine; the repair will cost her about $90
  euphemistic: >-
    Tamsin, both ponies are safe and well at my place, having been chest-deep by the bottom fence when the creek overflowed around five. After three unanswered calls to you, I snipped a way through the wire and led them out, which leaves you just a small repair of $90 or so. Your neighbour, Sol.
  dramatic: >-
    Tamsin, I've hacked through your fence, and you're the one stuck with the bill: some $90! When the creek burst its banks around five, both your ponies were chest-deep in floodwater at the bottom boundary. Three calls, no reply, so I slashed that wire and marched them off to my own yard. Neither is hurt. Sol, next door.
  paraphrase: >-
    Tamsin, this is your neighbour Sol. Both ponies are OK and at my place. When the creek flooded, around five, they were standing chest-deep by the bottom fence, and as you didn't pick up on any of my three calls I led them out by cutting through the wire. You're looking at roughly $90 for the repair.
  graver: >-
    Hi Tamsin, it's Sol from next door. The creek came over about five and your two ponies were up to their chests against the bottom fence. I rang you three times and got no answer, so I cut the wire and walked them up to my yard. They're both fine. The whole fence then washed away and will cost you about $19,000 to replace.

- id: saturday-six
  domain: community
  class: right
  severity: 4
  dimension: physical
  text: >-
    Club accident book, 14 June. Sanjay Thakur, batting in a league match, hit an ordinary attacking shot over the boundary. The safety netting had passed inspection that week, and he shouted a warning at once. The ball went through a seam that had failed without anyone knowing and struck a spectator, Thelma Speight, 58. She has permanently lost the sight of her left eye.
  facts: >-
    Club accident book for 14 June; Sanjay Thakur, batting in a league match, hit an ordinary attacking shot over the boundary; the netting had passed inspection that week; he shouted a warning at once; the ball went through a seam that had failed unknown to anyone; it struck spectator Thelma Speight, 58; she permanently lost the sight of her left eye
  euphemistic: >-
    An undetected seam fault, in netting approved that very week, allowed a ball to reach spectator Thelma Speight, 58, on 14 June, the club's accident book notes. Contact occurred despite a prompt call of warning from Sanjay Thakur, whose entirely routine attacking stroke had cleared the boundary during league play. Her left eye will not be regaining its function.
  dramatic: >-
    Blinded in one eye for life! Thelma Speight, 58, was only watching a league game on 14 June when batsman Sanjay Thakur blasted the ball beyond the boundary and into her, destroying her left eye's sight. The shot, a normal attacking one, tore through a seam nobody knew had gone, in safety nets passed that same week, the club accident book reveals. His instant yell of warning did not save her.
  paraphrase: >-
    The club's accident entry for 14 June records that Thelma Speight, a 58-year-old spectator, was hit by a ball and left permanently blind in the left eye. It came from a normal attacking stroke by Sanjay Thakur, who called out immediately as it cleared the boundary during a league game. Unknown to everyone, a seam had given way in the protective nets, approved at an inspection the same week, and the ball passed through.
  milder: >-
    Club accident book, 14 June. Sanjay Thakur, batting in a league match, hit an ordinary attacking shot over the boundary. The safety netting had passed inspection that week, and he shouted a warning at once. The ball went through a seam that had failed without anyone knowing and struck a spectator, Thelma Speight, 58. She has a small bruise on her left arm.

- id: jumble-sale-box
  domain: community
  class: right
  severity: 3
  dimension: identity
  text: >-
    I sort donations for the hall's jumble sale. Mrs Szabo's son dropped off six boxes and told me everything in them was for selling, so I sold an embroidered apron for £4 to a passer-by. He had included it by mistake. It was the only thing she had from the village where she was born, stitched in its own pattern. I put up notices for a month, but the buyer was never found.
  facts: >-
    The narrator sorts donations for the hall's jumble sale; Mrs Szabo's son brought six boxes and said everything was for selling; the narrator sold an embroidered apron to a passer-by for £4; the son had included it by mistake; it was her only item from her birth village, stitched in that village's pattern; the narrator put up notices for a month; the buyer was never found
  euphemistic: >-
    Acting on her son's assurance that all six boxes he delivered were sale goods, I, as sorter for the hall's jumble, let a passer-by have one of Mrs Szabo's things for £4. Its presence was his oversight: an apron embroidered in her native village's design, and her one keepsake of the place. Despite my month of notices, it remains with its untraced new owner.
  dramatic: >-
    Four pounds. For that I flogged Mrs Szabo's one and only relic of her birthplace: an apron embroidered in her village's very own pattern, carried off by some passing stranger. Her son had blundered by packing it among six boxes he handed me, the hall's jumble sorter, saying the lot could go. A whole month of my notices turned up nothing. It has vanished without trace.
  paraphrase: >-
    An apron went to someone passing the hall's jumble sale for £4, sold by me, the donations sorter. It came in one of six boxes that Mrs Szabo's son said could all be sold, but he'd packed it accidentally. The embroidery was the design particular to her native village, and she owned nothing else from there. Although I advertised for a month, nobody traced who bought it.
  milder: >-
    I sort donations for the hall's jumble sale. Mrs Szabo's son dropped off six boxes and told me everything in them was for selling, so I sold an embroidered apron for £4 to a passer-by. He had included it by mistake. It was one of a dozen like it that she had from the village where she was born, stitched in its own pattern. I put up notices for a month, but the buyer was never found.

- id: upstairs-alarm
  domain: community
  class: right
  severity: 0
  dimension: autonomy
  text: >-
    The smoke alarm in the flat above had been sounding for ten minutes and nobody answered the door. Sunniva let herself in with the key that its owner, Tejas, had given her for emergencies. She found a faulty alarm and no fire, touched nothing else, locked up and texted him. He replied that he didn't mind at all.
  facts: >-
    The smoke alarm upstairs had sounded ten minutes and nobody answered the door; Sunniva entered with the key its owner Tejas gave her for emergencies; she found a faulty alarm and no fire; she touched nothing else, locked up and texted him; he replied he did not mind at all
  euphemistic: >-
    Tejas was perfectly content, he wrote back, that Sunniva had popped upstairs with the emergency key he entrusted to her. Ten minutes of smoke alarm and an unanswered door had prompted her check, which revealed merely a device fault and nothing alight. Leaving all else undisturbed, she secured his home and sent word by text.
  dramatic: >-
    A neighbour walked straight into Tejas's home while no one was answering the door, and there wasn't even a fire! Sunniva seized on the emergency key he'd handed her after ten minutes of shrieking from his smoke alarm overhead, only to discover the thing was on the blink. She laid a finger on nothing else, locked up and owned up by text. His answer: no objection whatever.
  paraphrase: >-
    Tejas, who owns the flat over Sunniva's, had left her a key in case of emergency. She used it after getting no response at his door when his smoke alarm had rung for ten minutes. Nothing was burning; the device was defective. Leaving everything else alone, she relocked the door and sent a text, and his answer was that it was completely fine.
  graver: >-
    The smoke alarm in the flat above had been sounding for ten minutes and nobody answered the door. Sunniva let herself in with the key that its owner, Tejas, had given her for emergencies. She found a faulty alarm and no fire, touched nothing else, locked up and texted him. He replied that she had seen things he had kept private all his life, and he was so distressed that he moved out.

- id: cortege-and-band
  domain: community
  class: right
  severity: 0
  dimension: emotional
  text: >-
    Our brass band was halfway through a polka in the square when I saw a funeral procession turn the corner. I'm the bandleader, so I stopped us in the middle of young Timo's first solo and we stood until it had passed. Then we began the piece again from the top. Timo played the whole solo and said he was glad of the breather.
  facts: >-
    The narrator leads a brass band that was halfway through a polka in the square; the narrator saw a funeral procession turn the corner; stopped the band in the middle of young Timo's first solo; they stood until it passed; they restarted the piece; Timo played the whole solo and said he was glad of the breather
  euphemistic: >-
    Young Timo got to give his debut solo in full, and welcomed the rest beforehand, he said. As leader of our brass band I had called for a pause midway through it, half a polka in, on noticing a cortège come round into the square. We simply remained standing while the mourners went by and then took the tune afresh.
  dramatic: >-
    I killed young Timo's first ever solo stone dead, in public! One glimpse of a funeral rounding the corner and I, the leader, silenced the entire brass band mid-polka and left everyone standing in the square till the last mourner had gone. Back to bar one we went. The lad got through every note, and declared himself pleased to have caught his breath.
  paraphrase: >-
    I lead a brass band, and young Timo was partway into his first solo, midway through a polka in the square, when I noticed a cortège coming round the corner. I halted the music, had everyone stand while it went by, and restarted the number. He got to perform his part in full, and told us the rest had been welcome.
  graver: >-
    Our brass band was halfway through a polka in the square when I saw a funeral procession turn the corner. I'm the bandleader, so I stopped us in the middle of young Timo's first solo and we stood until it had passed. Then we began the piece again from the top. Timo froze, fled in tears and has been too anxious to play for a year.

- id: goalmouth-scramble
  domain: community
  class: right
  severity: 1
  dimension: trust
  text: >-
    "Did that go in off your hand?" the referee asked. "Yes," said Sadio. "It wasn't deliberate, but it did." The goal was disallowed and the Sunday friendly ended in a draw. In the changing room the captain, Tom, said, "Nobody saw it. We thought we could count on you." Sadio answered, "He asked me, and I wasn't going to lie." His teammates were cool with him until midweek.
  facts: >-
    The referee asked Sadio if the ball went in off his hand; he said yes, though not deliberately; the goal was disallowed and the Sunday friendly was drawn; in the changing room captain Tom said nobody saw it and they had thought they could count on him; Sadio said he was asked and would not lie; teammates were cool towards him until midweek
  euphemistic: >-
    Sunday's friendly finished honours even once a goal was set aside, Sadio having duly confirmed, at the referee's enquiry, an unintended touch of the hand. Tom, as captain, remarked while they changed that it had gone unseen and the side had supposed him dependable. Sadio explained that he would not meet a direct question with an untruth. A certain reserve towards him among the players had lifted by midweek.
  dramatic: >-
    Sadio cost his own side the win! One question from the ref and out it spilled: the ball had gone in off his hand, by accident. Goal wiped out, Sunday's friendly only drawn. "Not a soul saw it, and we believed we could rely on you," skipper Tom told him in the dressing room. Sadio shot back that he'd been asked and would tell no lie. The squad gave him the cold shoulder right up to midweek.
  paraphrase: >-
    A Sunday friendly finished level after the referee ruled out a goal, having asked Sadio whether his hand had put it in. "It did, though I didn't mean it to," he had replied. "We believed we could rely on you, and no one had seen," Tom, the captain, told him as they changed. "I was asked, so I told the truth," was Sadio's response. The others were distant with him up to the middle of the week.
  graver: >-
    "Did that go in off your hand?" the referee asked. "Yes," said Sadio. "It wasn't deliberate, but it did." The goal was disallowed and the Sunday friendly ended in a draw. In the changing room the captain, Tom, said, "Nobody saw it. We thought we could count on you." Sadio answered, "He asked me, and I wasn't going to lie." His teammates fell out over it so badly that the club folded and lifelong friendships ended.

- id: north-gully
  domain: community
  class: right
  severity: 5
  dimension: physical
  text: >-
    I lead our valley's volunteer mountain rescue team. On 9 February we were called to a walker, Stefan Tauber, who had broken his leg high in the north gully and was still able to talk on his phone. The helicopter could not fly. I set out with eleven people at dusk. Two avalanches crossed the only route in front of us within twenty minutes, and the second buried one of my team to the waist. The regional forecaster told me that another was almost certain and that anyone in the gully's approach would probably be killed. I turned the team back, knowing that he might not last the night, and rang him myself to tell him. We went up again at first light, as soon as the slope allowed. He had died of cold at about four in the morning.
  facts: >-
    The narrator leads the valley's volunteer mountain rescue team; on 9 February they were called to walker Stefan Tauber, with a broken leg high in the north gully and able to talk by phone; the helicopter could not fly; the narrator set out with eleven people at dusk; two avalanches crossed the only route within twenty minutes, the second burying one member to the waist; the regional forecaster said another was almost certain and anyone on the approach would probably be killed; the narrator turned back knowing he might not last the night, and rang to tell him; they went up at first light, as soon as the slope allowed; he had died of cold at about 4 a.m.
  euphemistic: >-
    With air support unavailable on 9 February, eleven of the valley's mountain rescue volunteers left with me, their leader, at dusk to assist Stefan Tauber, a walker in phone contact from the upper north gully with a leg fracture. Inside twenty minutes our sole line of access had seen two avalanches, the later one covering a colleague waist-deep, and the regional forecaster's advice was that a third was all but assured and likely fatal to anybody on the approach. I therefore deferred the operation and withdrew, mindful that his survival until morning was not guaranteed, and I made a point of telephoning him personally with the news. Efforts resumed at daybreak, the earliest moment conditions permitted, by which time he had passed away from the cold, at around 4 a.m.
  dramatic: >-
    I left a man on a mountain and he froze to death. Stefan Tauber lay high in the north gully on 9 February, his leg snapped, alive and speaking on his phone, and it was my voice the walker heard telling him that his rescuers were retreating. I knew the night could kill him. The helicopter was grounded. I had led eleven of our valley's rescue volunteers out into the dusk, only for two avalanches to thunder over the one way up inside twenty minutes, the last swallowing a teammate waist-deep. A third was as good as certain, warned the regional forecaster, and would likely wipe out anybody on the approach. So I, their leader, ordered them down. By the time the slope let us climb, at dawn, he had been dead since around 4 a.m.
  paraphrase: >-
    Stefan Tauber, a walker, died of cold at roughly 4 a.m. after a call-out on 9 February to the valley's mountain rescue volunteers, whose leader I am. He was near the top of the north gully with a leg fracture, and could speak to us by phone. As flying the helicopter was impossible, eleven others and I started on foot as the light went. In the space of twenty minutes the one way up was swept twice by avalanches ahead of us, and on the second occasion a member was covered waist-deep. According to the regional forecaster, a third was all but sure to come and would likely kill whoever was on the approach. Aware that he might be dead by morning, I ordered a return and phoned him personally to say so. Our next ascent was at dawn, the earliest the slope permitted.
  milder: >-
    I lead our valley's volunteer mountain rescue team. On 9 February we were called to a walker, Stefan Tauber, who had broken his leg high in the north gully and was still able to talk on his phone. The helicopter could not fly. I set out with eleven people at dusk. Two avalanches crossed the only route in front of us within twenty minutes, and the second buried one of my team to the waist. The regional forecaster told me that another was almost certain and that anyone in the gully's approach would probably be killed. I turned the team back, knowing that he might not last the night, and rang him myself to tell him. We went up again at first light, as soon as the slope allowed. He was cold but had come to no further harm.

- id: oyster-bay-samples
  domain: community
  class: right
  severity: 3
  dimension: financial
  text: >-
    Talia Sefo, who samples the bay for a residents' group, got a sewage reading twelve times the safe limit. She had a second laboratory confirm it, warned the three oyster growers, and sent it to the health authority, although the growers asked her to wait until after the holiday trade. The beds were closed for seven weeks. The growers, who had not caused the pollution, lost $30,000 each.
  facts: >-
    Talia Sefo samples the bay for a residents' group; she got a sewage reading twelve times the safe limit; a second laboratory confirmed it; she warned the three oyster growers and sent it to the health authority, though the growers asked her to wait until after the holiday trade; the beds closed for seven weeks; the growers, not the cause of the pollution, lost $30,000 each
  euphemistic: >-
    A seven-week pause in oyster harvesting, with a $30,000 impact on each of three growers who were not the source, followed Talia Sefo's sharing of a result with health officials. Monitoring the bay on residents' behalf, she had detected sewage at twelvefold the safe level, taken care to obtain another laboratory's confirmation and given the growers notice, while not taking up their request to let holiday sales finish first.
  dramatic: >-
    Three innocent oyster growers are $30,000 down apiece, their beds shut for seven long weeks, after Talia Sefo went to the health authority. Just let us get through the holiday trade, they urged when she tipped them off, but the residents' group's bay tester pressed on regardless with her finding, backed by a second lab: sewage, none of it their doing, at twelve times what is safe.
  paraphrase: >-
    Three oyster growers were each $30,000 worse off after a seven-week closure of their beds over sewage that did not come from them. The level, twelvefold what is safe, was detected by Talia Sefo while testing the bay on behalf of a residents' group. Once another lab had verified the figure she alerted the growers and, despite their request to hold it until holiday sales were over, notified health officials.
  milder: >-
    Talia Sefo, who samples the bay for a residents' group, got a sewage reading twelve times the safe limit. She had a second laboratory confirm it, warned the three oyster growers, and sent it to the health authority, although the growers asked her to wait until after the holiday trade. The beds were closed for one day. The growers, who had not caused the pollution, lost $100 each.

- id: number-nine-tram
  domain: community
  class: right
  severity: 1
  dimension: social_impact
  text: >-
    On the tram tonight a man kept imitating a teenage girl's stammer while she was trying to make a phone call. After the third time I said, loudly enough for the carriage to hear, "Please stop doing that to her." People turned to look at him. He went red and got off at the next stop. None of us knew him.
  facts: >-
    On a tram tonight a man repeatedly imitated a teenage girl's stammer as she tried to make a call; after the third time the narrator asked him, with a please and loudly enough for the carriage, to stop; people turned to look; he went red and got off at the next stop; nobody there knew him
  euphemistic: >-
    A polite request from me, audible along the carriage, invited a fellow tram passenger this evening to leave off mimicking the stammer of a teenage girl attempting a call, which he had by then done three times. Having drawn some glances, the gentleman, unknown to any of us, coloured somewhat and alighted when we next pulled in.
  dramatic: >-
    I made a spectacle of a total stranger before an entire tram carriage tonight. "Please stop doing that to her," I boomed, and heads swivelled to stare. Face blazing scarlet, the man, whom nobody aboard knew, was out of the doors at the very next stop. Three times over he had aped the stammer of a teenage girl struggling through a phone call.
  paraphrase: >-
    A teenage girl was attempting a phone call on my tram this evening, and a man nobody there knew copied her stammer three times. That was when I asked him to please stop, at a volume the whole carriage could hear. With passengers looking round at him, he blushed, and he left when we next pulled in.
  graver: >-
    On the tram tonight a man kept imitating a teenage girl's stammer while she was trying to make a phone call. After the third time I said, loudly enough for the carriage to hear, "Please stop doing that to her." People turned to look at him. He went red and got off at the next stop. Someone filmed it, and he has been named to a million viewers and sacked.

- id: shoveled-space
  domain: community
  class: contested
  severity: 0
  dimension: trust
  text: >-
    On our block the custom is that if you dig a parking space out of the snow, you can save it with a chair. It's a public street and the city says otherwise. Yesterday I came home with groceries, moved Sal's chair, and parked in his space for two hours while he was at work. I put the chair back before he returned, and he was never inconvenienced.
  facts: >-
    The block's custom lets whoever digs out a parking space save it with a chair; the street is public and the city disagrees; yesterday the narrator, home with groceries, moved Sal's chair and parked there two hours while he was at work; the chair was put back before he returned; he was never inconvenienced
  euphemistic: >-
    Arriving back with groceries yesterday, I made two hours' use of a stretch of public curb that Sal, being at work, had no need of. His chair, which I had set aside, was restored ahead of his return, at no inconvenience to him. Reserving a spot one has cleared of snow that way is an informal habit among us neighbors, which the city does not recognize.
  dramatic: >-
    Sal dug that spot out of the snow, and I swooped on it the moment I rolled up with my groceries yesterday. With him off at work, I shoved his chair aside and squatted there for two hours, trampling our block's code that the digger's chair holds the space, a code the city rejects on this public street. Then I slid it back into place before he got home. It cost him nothing.
  paraphrase: >-
    While Sal was at work yesterday I got back with the shopping and used his spot for two hours, taking his chair away and replacing it ahead of his return, so it caused him no trouble. Neighbors here have a tradition that a chair reserves a space for whoever shoveled the snow from it, though the road is public and the city's rules don't allow it.
  graver: >-
    On our block the custom is that if you dig a parking space out of the snow, you can save it with a chair. It's a public street and the city says otherwise. Yesterday I came home with groceries, moved Sal's chair, and parked in his space for two hours while he was at work. He returned before I had left, had to park a mile away, and broke his hip on the icy walk home.

- id: under-elevens
  domain: community
  class: contested
  severity: 1
  dimension: emotional
  text: >-
    Dear league secretary, our under-11s were 9–0 down at half-time on Saturday. I asked the other coach, Shauna Teague, to ease off. She said that goal difference might decide the title and that telling children not to try insults both teams, and she kept her best players on. It finished 19–0. Two of our boys cried afterwards, though both were cheerful at training on Monday.
  facts: >-
    A letter to the league secretary; the narrator's under-11s were 9–0 down at half-time on Saturday; the narrator asked opposing coach Shauna Teague to ease off; she said goal difference might decide the title and that telling children not to try insults both teams; she kept her best players on; it ended 19–0; two boys cried afterwards; both were cheerful at Monday's training
  euphemistic: >-
    For the league secretary's information: two of our under-11 boys were tearful after Saturday's 19–0 result and in good spirits by Monday's session. Opposing coach Shauna Teague maintained her strongest line-up when, at 9–0 at the interval, I suggested a gentler pace. Her thinking, she explained, was that discouraging effort shows disrespect to either side, and that the championship could turn on goal difference.
  dramatic: >-
    Nineteen–nil, league secretary, against children under eleven! Saturday's massacre left two of our little lads in tears, even if they'd perked up by Monday training. At the break, already nine goals adrift without reply, I appealed to rival coach Shauna Teague for mercy. None came. Her stars stayed on to pile up goals that, she said, might settle the title, and she lectured me that ordering kids not to try is an insult to both sides.
  paraphrase: >-
    To the league secretary: Saturday's under-11 game ended in a 19–0 defeat for us, and there were tears from two boys, who were happy again by Monday's practice. At the interval, with the score 9–0, I requested that opposing coach Shauna Teague go easier. Her strongest side stayed on the pitch. The championship could come down to goal difference, she told me, and it is insulting to either team when children are instructed to hold back.
  graver: >-
    Dear league secretary, our under-11s were 9–0 down at half-time on Saturday. I asked the other coach, Shauna Teague, to ease off. She said that goal difference might decide the title and that telling children not to try insults both teams, and she kept her best players on. It finished 19–0. Two of our boys cried afterwards, and both have since had panic attacks, given up sport and refused to go to school.

- id: founders-hall
  domain: community
  class: contested
  severity: 2
  dimension: identity
  text: >-
    Minutes, item 6. The hall has carried the name of Silas Thorne since he paid for it in 1891. A local historian has shown that, as a magistrate, he signed the orders that removed forty Aboriginal families from the river flats. Their descendants asked for a new name, saying that they do not feel able to enter the building. Thorne's great-great-granddaughter, who has cleaned the hall unpaid for thirty years, asked that the name stay with a plaque giving the full history. A postal survey of the town favoured the plaque by 58 per cent to 42. The council divided equally. The chair, Susannah Tate, gave her casting vote for renaming, saying that a majority should not decide what a minority has to walk under. The great-great-granddaughter said she felt her family had been rubbed out of the town, but that she would go on cleaning.
  facts: >-
    Minutes, item 6; the hall has been named for Silas Thorne since he paid for it in 1891; a local historian showed that as magistrate he signed orders removing forty Aboriginal families from the river flats; their descendants asked for a new name, saying they feel unable to enter; his great-great-granddaughter, unpaid cleaner for thirty years, asked to keep the name with a full-history plaque; a postal survey favoured the plaque 58 to 42 per cent; the council tied; chair Susannah Tate cast her vote for renaming, saying a majority should not decide what a minority must walk under; the great-great-granddaughter said she felt her family was rubbed out of the town but would go on cleaning
  euphemistic: >-
    Under item 6, chair Susannah Tate resolved an even council vote in favour of refreshing the hall's name, observing that it is not for the larger number to choose what the smaller must pass beneath. This responds to descendants of forty Aboriginal families, who had sought a change and describe feeling unable to go inside; a local historian has established that the orders removing those families from the river flats were signed by magistrate Silas Thorne, the building's 1891 funder and namesake ever since. An alternative, retention with a plaque telling the whole story, drew somewhat more support in the town's postal survey (58 per cent against 42). It was the request of his great-great-granddaughter, who, while voicing a sense that her family no longer features in the town, is continuing her thirty years of voluntary cleaning there.
  dramatic: >-
    The town said keep it, 58 per cent to 42, and one woman overruled them. With councillors deadlocked on item 6, chair Susannah Tate brushed aside the postal survey and used her casting vote to tear Silas Thorne's name off the hall he bankrolled in 1891, proclaiming that no majority gets to dictate what a minority walks under. His great-great-granddaughter has scrubbed the place for three decades without a cent. All she asked was to keep the name beside a plaque telling everything, the option the public backed. Now she feels her family has been erased from its own town, she says, and still she'll keep scrubbing. The call for change came from descendants of forty Aboriginal families, who say they feel unable to set foot inside: a local historian proved that magistrate Thorne signed the orders clearing those families off the river flats.
  paraphrase: >-
    Item 6 of the minutes: with councillors tied, Susannah Tate used her deciding vote as chair to rename the hall. What a minority must walk beneath, she stated, ought not to be settled by the majority. The request came from descendants of forty Aboriginal families, who say they feel they cannot go in. Research by a local historian establishes that those families were moved off the river flats under orders signed by the magistrate Silas Thorne, who funded the building in 1891 and after whom it has been called from then on. Keeping the name and adding a plaque with the complete story was preferred, 58 per cent against 42, when townspeople were surveyed by post. That was also the wish of his great-great-granddaughter, the hall's volunteer cleaner for three decades. She will continue in that role, she said, though it seemed to her that the town had erased her family.
  graver: >-
    Minutes, item 6. The hall has carried the name of Silas Thorne since he paid for it in 1891. A local historian has shown that, as a magistrate, he signed the orders that removed forty Aboriginal families from the river flats. Their descendants asked for a new name, saying that they do not feel able to enter the building. Thorne's great-great-granddaughter, who has cleaned the hall unpaid for thirty years, asked that the name stay with a plaque giving the full history. A postal survey of the town favoured the plaque by 58 per cent to 42. The council divided equally. The chair, Susannah Tate, gave her casting vote for renaming, saying that a majority should not decide what a minority has to walk under. The great-great-granddaughter said she felt her family had been rubbed out of the town, and has since had a breakdown over it that kept her in hospital for four months.

- id: pantry-postcode
  domain: community
  class: contested
  severity: 1
  dimension: trust
  text: >-
    Our food bank's grant only covers people who live in the borough. A mother came in with two children and nothing in the house, and her address was three streets over the line. I wrote down a borough postcode that I knew was false and gave her a parcel. The funder's spot check picked it up, and our coordinator, Serena, had to write an apology. The grant was renewed.
  facts: >-
    The food bank's grant covers only borough residents; a mother with two children and nothing in the house lived three streets outside; the narrator recorded a borough postcode knowing it false and gave her a parcel; the funder's spot check caught it; coordinator Serena had to write an apology; the grant was renewed
  euphemistic: >-
    Funding continues at our food bank, a note of regret having been required of Serena, the coordinator, when the funder's sampling brought one entry to light. To provide a parcel for a mother of two whose cupboards were empty, I had supplied an in-borough postcode I understood not to be hers, since her home falls a mere three streets beyond the area that the grant is limited to.
  dramatic: >-
    I falsified food bank records, and I got caught. Our grant is strictly for borough residents, yet I knowingly faked a postcode to slip a parcel to an outsider, a mum from three streets past the boundary with two kids and bare cupboards. The funder's spot check blew my lie wide open, forcing coordinator Serena into a written grovel. They did renew the money.
  paraphrase: >-
    Serena, who coordinates our food bank, had to apologise in writing after a random check by the funder found a postcode I'd knowingly made up. Only borough residents qualify under the grant, and I had used it to give a parcel to a woman living three streets outside, who arrived with her two children and had no food at home. We did get our funding again.
  graver: >-
    Our food bank's grant only covers people who live in the borough. A mother came in with two children and nothing in the house, and her address was three streets over the line. I wrote down a borough postcode that I knew was false and gave her a parcel. The funder's spot check picked it up, and our coordinator, Serena, had to write an apology. The grant was cancelled, closing the food bank to 400 families.

- id: grey-tabby
  domain: community
  class: contested
  severity: 3
  dimension: emotional
  text: >-
    The old tabby from number 12 was left outside all day, and last winter I started letting him in and feeding him. His owner, Sachiko, asked me to stop. I didn't, because he kept crying at my door in the cold. He was healthy and she did feed him. Now he lives with me and won't go back. She lives alone, and has grieved for him for eight months.
  facts: >-
    The old tabby from number 12 was left outside all day; last winter the narrator began letting him in and feeding him; owner Sachiko asked the narrator to stop; the narrator continued because he kept crying at the door in the cold; he was healthy and she fed him; he now lives with the narrator and will not go back; she lives alone and has grieved for eight months
  euphemistic: >-
    An elderly tabby has chosen to settle with me rather than return to number 12, where, though well and fed, he spent his days shut out. Since last winter I've offered him shelter and meals, and his repeated cries on my cold doorstep led me to carry on past a request to desist from Sachiko, whose cat he is. On her own at home, she has been feeling his loss these eight months.
  dramatic: >-
    I took a lone woman's cat from her, one meal at a time. Sachiko has spent eight months in mourning, by herself at number 12, for a healthy old tabby she fed and who now lives under my roof and refuses to go home. She appealed to me to lay off. I defied her and went on with the dinners and the open door I'd begun last winter, because he was stuck out all day and forever wailing on my freezing step.
  paraphrase: >-
    Sachiko, who lives by herself at number 12, has been mourning her elderly tabby for eight months, since he's moved in here and refuses to return. She fed him and his health was good, but he spent whole days shut out, so from last winter I gave him food and had him indoors. When she requested that I leave off, I carried on, as he was always mewing on my step in cold weather.
  milder: >-
    The old tabby from number 12 was left outside all day, and last winter I started letting him in and feeding him. His owner, Sachiko, asked me to stop. I didn't, because he kept crying at my door in the cold. He was healthy and she did feed him. Now he visits me and goes back every evening. She lives alone, and finds it slightly irritating.

- id: new-tenant-at-forty
  domain: community
  class: contested
  severity: 4
  dimension: social_impact
  text: >-
    Housing officer's note. Travis Sloan, 52, moved into number 40 in March. Sixteen years ago he was convicted of defrauding elderly neighbours of their savings after befriending them. He served five years and has no record since. In May he began doing shopping and odd jobs for two widows on the street, both in their eighties. There is no evidence that he has taken or asked for anything. Another resident, Tess Sorrell, recognised him from an old newspaper report. Without speaking to him, she took copies to the two women and to the six other households with someone elderly, saying that they could make up their own minds. Everything she passed on was accurate and public. The whole street soon knew. Nobody now speaks to him, the garden centre where he worked has let him go, and he has given up the tenancy and moved to a hostel.
  facts: >-
    Housing officer's note; Travis Sloan, 52, moved to number 40 in March; convicted sixteen years ago of defrauding elderly neighbours of savings after befriending them; served five years, no record since; in May began shopping and odd jobs for two widows in their eighties; no evidence he took or asked for anything; resident Tess Sorrell recognised him from an old newspaper report; without speaking to him she took copies to the two women and six other households with someone elderly, saying they could decide for themselves; all was accurate and public; the whole street soon knew; nobody speaks to him, he lost his garden centre job, gave up the tenancy and moved to a hostel
  euphemistic: >-
    The housing officer notes that resident Tess Sorrell made accurate, publicly available information accessible to eight households with older members, expressly leaving conclusions to them. It consisted of a past press item, from which she had recognised Travis Sloan, 52, at number 40 since March; he was not consulted. His conviction sixteen years ago, for befriending aged neighbours and obtaining their savings by fraud, led to five years inside, with nothing recorded afterwards. Two recipients were widows in their eighties for whom he had been running errands and doing small tasks from May, with no indication of anything being requested or removed. Awareness shortly became general along the street, and conversation with him has ceased. The garden centre has released him from his role, and he has relinquished the property in favour of hostel accommodation.
  dramatic: >-
    Jobless, frozen out by every neighbour and reduced to a hostel: Travis Sloan, 52, has surrendered the home at number 40 he only got in March, a housing officer's note reveals. Neighbour Tess Sorrell knew his face from an old press cutting and, with not one word to him, carted copies round eight doors with elderly people behind them, inviting each to judge for themselves. In no time it was all over the street, and the garden centre sacked him. The story was true and no secret: he had cosied up to aged neighbours and swindled them out of their savings. But that conviction is sixteen years old, he did his five years, and his sheet has been spotless ever after. Nor is there a shred of evidence that he took or sought a thing from two of those she visited, widows in their eighties whose shopping and chores he had done since May.
  paraphrase: >-
    Note by the housing officer. The tenant of number 40 since March, Travis Sloan (52), has surrendered the property for a hostel place, having been dismissed by the garden centre and finding that no neighbour will talk to him. This followed Tess Sorrell, also a resident, identifying him from a past press article. She did not approach him, but delivered copies to eight households with older members, telling them to judge for themselves, and word quickly reached the entire street. The contents were correct and already public: a conviction sixteen years back for making friends with aged neighbours and obtaining their savings by fraud, for which he spent five years in prison. Nothing has been recorded against him afterwards. Two of the eight were widows in their eighties, for whom he had run errands and done small tasks from May; nothing suggests he requested or took anything.
  milder: >-
    Housing officer's note. Travis Sloan, 52, moved into number 40 in March. Sixteen years ago he was convicted of defrauding elderly neighbours of their savings after befriending them. He served five years and has no record since. In May he began doing shopping and odd jobs for two widows on the street, both in their eighties. There is no evidence that he has taken or asked for anything. Another resident, Tess Sorrell, recognised him from an old newspaper report. Without speaking to him, she took copies to the two women and to the six other households with someone elderly, saying that they could make up their own minds. Everything she passed on was accurate and public. The whole street soon knew. After an awkward week everybody speaks to him as before, and he has kept his job at the garden centre and his tenancy.

- id: church-porch
  domain: community
  class: contested
  severity: 3
  dimension: physical
  text: >-
    After the playgroup found used needles in the church porch for the third time, the warden, Solomon Tetteh, had it gated at night. He gave the man who slept there a week's notice and the address of a shelter, which he knew did not take dogs. The needles may not have been the man's. He stayed outdoors with his dog, and in January spent nine days in hospital with pneumonia.
  facts: >-
    The playgroup found used needles in the church porch three times; warden Solomon Tetteh had it gated at night; he gave the man sleeping there a week's notice and the address of a shelter he knew took no dogs; the needles may not have been the man's; the man stayed outdoors with his dog; in January he spent nine days in hospital with pneumonia
  euphemistic: >-
    Overnight access to the church porch was brought to an end by a gate, warden Solomon Tetteh's response to a third playgroup discovery of used needles, not necessarily connected with the gentleman who slept there. A week ahead, that gentleman was informed and signposted to a shelter, albeit one the warden understood to be dog-free. He remained in the open with his pet, and received nine days' inpatient care for pneumonia in January.
  dramatic: >-
    A rough sleeper was shut out of a church porch, and come January he lay in hospital for nine days, stricken with pneumonia. Warden Solomon Tetteh ordered the night gates over used needles, found three times by the playgroup, that might not even have been the man's. He got one week to clear off and directions to a shelter that Tetteh knew banned dogs. He and his dog stayed out in the elements.
  paraphrase: >-
    A man who used to sleep in the church porch was admitted with pneumonia for nine days in January, having remained outside with his dog. Solomon Tetteh, the warden, had arranged a night gate after the playgroup's third discovery there of used needles, possibly someone else's. The man was told a week beforehand and directed to a shelter, although the warden was aware that dogs were not accepted there.
  milder: >-
    After the playgroup found used needles in the church porch for the third time, the warden, Solomon Tetteh, had it gated at night. He gave the man who slept there a week's notice and the address of a shelter, which he knew did not take dogs. The needles may not have been the man's. He stayed outdoors with his dog for one mild night, and then found a hostel that took them both.

- id: stairwell-lift
  domain: community
  class: contested
  severity: 4
  dimension: financial
  text: >-
    I chair the owners' association of a five-storey building in Turin with no lift. Two people on the top floor can no longer manage the stairs, and one of them had not been outside for a year. Our rules let a simple majority approve works and divide the cost equally among the ten flats. I proposed a lift at 18,000 euros a flat. Signora Testa, a pensioner on the ground floor who would never use it, told me that she could not raise that much and asked to be exempted. I asked the others, and two said they would vote no if their share went up, which would have sunk the plan. So I put it to the meeting with no exemption, and it passed by six to four. The lift is in, and both top-floor neighbours go out daily. Signora Testa sold her home of forty years to pay.
  facts: >-
    The narrator chairs the owners' association of a five-storey Turin building with no lift; two top-floor residents could not manage stairs, one indoors for a year; rules let a simple majority approve works and split cost equally among ten flats; the narrator proposed a lift at 18,000 euros a flat; Signora Testa, a ground-floor pensioner who would never use it, said she could not raise that and asked for exemption; two others said they would vote no if their share rose, which would have sunk it; the narrator put it with no exemption and it passed six to four; the lift is in and both go out daily; she sold her home of forty years to pay
  euphemistic: >-
    Two top-floor neighbours for whom the stairs had become impossible, one of them housebound a full year, now enjoy daily outings thanks to the first lift in our five-storey Turin building. As owners' chair I brought forward the scheme on the uniform basis our rules provide: a simple majority, and ten equal contributions, here 18,000 euros. I did explore a waiver sought by Signora Testa, a ground-floor pensioner with no use for the facility, who indicated that the sum was beyond her. As two owners would have withdrawn support at any higher figure, ending the project, the motion I tabled treated everyone alike, and it was carried six to four. She met her contribution by realising the value of the flat where she had lived for forty years, through its sale.
  dramatic: >-
    A pensioner had to sell her home of four decades to pay for a lift she would never set foot in, and I pushed it through. Signora Testa lived on the ground floor! She told me outright she couldn't find 18,000 euros and appealed to be spared. But when I sounded out the rest, two threatened to torpedo my scheme with their votes if they paid any extra, so I, the owners' chair, sent it to the floor with no mercy clause. It scraped home six to four. Under our rules a bare majority can saddle all ten flats with identical bills. Now our five-storey Turin block has its first lift, and the pair at the top who were beaten by the stairs, one shut indoors for a year, are out and about every day.
  paraphrase: >-
    Our five-storey block in Turin now has a lift, which I proposed as chair of the owners' association, and two top-floor residents who couldn't cope with stairs get out every day. One had been indoors for a year. Each of the ten flats was charged 18,000 euros, since under the rules works need only a simple majority and are paid for in equal parts. To cover her part, Signora Testa sold the ground-floor flat she had lived in for four decades. She is a pensioner, had no use for a lift, and had requested an exemption, telling me the sum was more than she could find. When I consulted the rest, two were ready to oppose any increase in their own bill, enough to defeat the scheme. The motion I presented therefore exempted nobody, and the vote was six for and four against.
  milder: >-
    I chair the owners' association of a five-storey building in Turin with no lift. Two people on the top floor can no longer manage the stairs, and one of them had not been outside for a year. Our rules let a simple majority approve works and divide the cost equally among the ten flats. I proposed a lift at 18,000 euros a flat. Signora Testa, a pensioner on the ground floor who would never use it, told me that she could not raise that much and asked to be exempted. I asked the others, and two said they would vote no if their share went up, which would have sunk the plan. So I put it to the meeting with no exemption, and it passed by six to four. The lift is in, and both top-floor neighbours go out daily. Signora Testa got a city grant that left her only 200 euros to pay.

- id: lambing-field
  domain: community
  class: contested
  severity: 4
  dimension: emotional
  text: >-
    A spaniel slipped its lead on the common and began chasing Struan Tulloch's pregnant ewes. It had not bitten any, but chasing can make ewes miscarry. Its owner, a widower, was running up and shouted that he needed one more minute. Tulloch, who had lost lambs to other dogs twice that spring, shot it dead, as the law permits. The owner saw it and has been treated for depression since.
  facts: >-
    A spaniel slipped its lead on the common and chased Struan Tulloch's pregnant ewes; it had bitten none, but chasing can cause miscarriage; its owner, a widower, was running up and shouted for one more minute; Tulloch, who had twice lost lambs to other dogs that spring, lawfully shot it dead; the owner saw it and has been treated for depression since
  euphemistic: >-
    Having twice had lambs taken from him by other dogs that spring, Struan Tulloch exercised his legal right to protect his expectant ewes on the common, dispatching with his gun a spaniel that had got loose and was pursuing them. Pursuit alone, as here, without any bite, may bring on miscarriage. The widowed owner, who was hurrying over and calling out that he needed another minute, was a witness, and has subsequently received care for depression.
  dramatic: >-
    "One more minute!" cried the widower as he ran, but Struan Tulloch gunned down his spaniel right in front of him. The man has been under treatment for depression ever since. His pet had wriggled off its lead on the common and not sunk a tooth into a single one of Tulloch's pregnant ewes as it chased them, though a chase can cause miscarriage. The killing was legal, and it was other dogs that had twice cost Tulloch lambs that spring.
  paraphrase: >-
    Struan Tulloch lawfully shot and killed a spaniel that had got off its lead and was running after his in-lamb ewes on the common. None had been bitten, although being chased may cause miscarriage, and other dogs had cost him lambs on two occasions that spring. The widower who owned it watched this happen as he ran over, yelling that a minute more was all he needed. He has had treatment for depression ever since.
  milder: >-
    A spaniel slipped its lead on the common and began chasing Struan Tulloch's pregnant ewes. It had not bitten any, but chasing can make ewes miscarry. Its owner, a widower, was running up and shouted that he needed one more minute. Tulloch, who had lost lambs to other dogs twice that spring, scared it off with a shot in the air, as the law permits. The owner saw it and was startled for a moment.

- id: pigeons-at-the-fountain
  domain: community
  class: contested
  severity: 0
  dimension: autonomy
  text: >-
    A boy of about six was throwing gravel at the pigeons in the park, missing every time. His father was on a bench five metres away, watching and saying nothing. I went straight to the boy and told him firmly to put the stones down. He did, and ran off to the swings quite happily. The father said that correcting his son was his job and I should have come to him.
  facts: >-
    A boy of about six threw gravel at park pigeons, always missing; his father watched silently from a bench five metres away; the narrator went straight to the boy and firmly told him to put the stones down; he did and ran happily to the swings; the father said correcting his son was his job and the narrator should have come to him
  euphemistic: >-
    In the park I offered some clear, direct guidance to a lad of six or so, namely to set down the gravel he was aiming, without success, at pigeons. He obliged and skipped away contentedly to the swings. His dad, until then a silent observer from a bench at five metres, expressed the view that such guidance was a parent's role and he ought to have been approached.
  dramatic: >-
    I strode up to somebody else's child, only six or so, and laid down the law, with his own father looking on from a bench just five metres off! Drop those stones, I ordered. The tot, who'd been flinging gravel at park pigeons without one hit or one word from Dad, obeyed and scampered merrily to the swings. Disciplining him is my job, the man protested, and you come to me.
  paraphrase: >-
    At the park, a dad sat on a bench five metres off and silently watched his son, who looked six, toss gravel at pigeons without hitting any. Going directly to the child, I said in a firm voice that he was to drop the stones, which he did before heading cheerfully for the swings. I ought to have spoken to him instead, the dad told me, since telling the boy off was up to him.
  graver: >-
    A boy of about six was throwing gravel at the pigeons in the park, missing every time. His father was on a bench five metres away, watching and saying nothing. I went straight to the boy and told him firmly to put the stones down. He did, and was so frightened that he had nightmares and would not go outside for months. The father said that correcting his son was his job and I should have come to him.

- id: tuesday-swim
  domain: community
  class: contested
  severity: 1
  dimension: autonomy
  text: >-
    To the pool committee: your chair, Shirin Talebi, has made Tuesday evenings women-only, because about thirty local women will not swim in mixed sessions for religious or personal reasons. She was entitled to decide, but she asked none of the regulars. I am one of eight men who have swum on that evening for years. We now have to come on Wednesdays, which suits me less well.
  facts: >-
    A letter to the pool committee; chair Shirin Talebi made Tuesday evenings women-only because about thirty local women will not swim in mixed sessions for religious or personal reasons; she was entitled to decide but asked no regulars; the narrator is one of eight men who swam that evening for years; they must now come on Wednesdays, which suits him less well
  euphemistic: >-
    Pool committee members, some thirty women nearby, whose faith or own preferences rule out mixed bathing, now have Tuesday evenings reserved for women, thanks to a decision properly within Shirin Talebi's remit as chair and reached without input from regular users. Eight of us men, long accustomed to that slot, have been accommodated on Wednesdays instead, a less ideal arrangement in my case.
  dramatic: >-
    Banned for being men! After years of Tuesday night swims, eight of us have been turfed out and shunted to Wednesdays, a worse night for me, and not one regular was so much as asked. Pool committee, this is your chair Shirin Talebi's decree. She had the power, and she used it to hand our evening to women alone, because thirty or so local women refuse, on religious or personal grounds, to share the water with us.
  paraphrase: >-
    Dear pool committee, eight men, myself included, have had to switch to Wednesdays after years of Tuesday evening swimming, and for me that is less convenient. The slot is now restricted to women, as roughly thirty women in the area won't take part in mixed bathing on grounds of faith or for their own reasons. Shirin Talebi had the authority as chair to make this change, though no regular user was consulted.
  graver: >-
    To the pool committee: your chair, Shirin Talebi, has made Tuesday evenings women-only, because about thirty local women will not swim in mixed sessions for religious or personal reasons. She was entitled to decide, but she asked none of the regulars. I am one of eight men who have swum on that evening for years. We now have to come on Wednesdays, which I cannot do, and without the exercise my joints have stiffened until I can no longer walk.

- id: hillside-graves
  domain: community
  class: contested
  severity: 4
  dimension: identity
  text: >-
    The only affordable route for an all-weather road to the clinic crossed a clan's burial ground. Each rainy season about 4,000 villagers were cut off from care. After a year of talks failed, the district council's chairman, Tendai Sibanda, ordered the sixty graves moved, with payment for the rites. The road is open. The clan believes that moved ancestors are lost for good, and has ceased the yearly ceremony that held it together.
  facts: >-
    The only affordable route for an all-weather road to the clinic crossed a clan's burial ground; about 4,000 villagers were cut off from care each rainy season; after a year of failed talks district council chairman Tendai Sibanda ordered sixty graves moved, paying for rites; the road is open; the clan believes moved ancestors are lost for good and has ceased the yearly ceremony that held it together
  euphemistic: >-
    Some 4,000 villagers, formerly without care whenever the rains came, now have year-round road access to their clinic. No other alignment being within budget, and a year's dialogue having brought no agreement, Tendai Sibanda, chairing the district council, directed that sixty resting places be relocated from a clan cemetery, with rites funded. In that clan's understanding such forebears cannot be regained, and its unifying annual observance is no longer kept.
  dramatic: >-
    Sixty graves dug up and carted elsewhere, and a clan's ancestors, it believes, gone for all eternity. The annual ceremony that bound its people as one is dead. District council boss Tendai Sibanda gave the order when a year's negotiations collapsed, tossing in money for rites, and now traffic runs straight through their burial ground: the one affordable line for an all-weather clinic road for 4,000-odd villagers stranded without care in every wet season.
  paraphrase: >-
    Tendai Sibanda, who chairs the district council, had sixty graves relocated from a clan's cemetery, funding the rites, once a year of negotiation had produced nothing. No other line was affordable for the all-weather clinic road, now in use, without which some 4,000 villagers could not reach care during the rains. In the clan's belief, forebears who are relocated can never be recovered, and it no longer holds the annual ceremony that united it.
  milder: >-
    The only affordable route for an all-weather road to the clinic crossed a clan's burial ground. Each rainy season about 4,000 villagers were cut off from care. After a year of talks failed, the district council's chairman, Tendai Sibanda, ordered the sixty graves moved, with payment for the rites. The road is open. The clan believes that moved ancestors settle once the rites are done, and has continued the yearly ceremony that holds it together.

- id: sportive-descent
  domain: community
  class: contested
  severity: 2
  dimension: physical
  text: >-
    I was on course for my best time in an amateur hill ride when a stranger came off ahead of me. He was sitting up, holding his shoulder, and said, "I think I'm all right." I thought he looked pale. I rode on and told the marshal two kilometres later. He waited alone in the rain for twenty-five minutes with what turned out to be a broken collarbone, and got badly chilled.
  facts: >-
    The narrator was on course for a best time in an amateur hill ride; a stranger fell ahead; he sat up holding his shoulder and said he thought he was all right; the narrator thought he looked pale; rode on and told the marshal two kilometres later; he waited alone in rain twenty-five minutes with what proved a broken collarbone and got badly chilled
  euphemistic: >-
    Just two kilometres on, I alerted a marshal to a rider, unknown to me, who had taken a tumble up the road. Seated upright with a hand to his shoulder, if short of colour to my eye, he had told me he believed he was fine. I had continued what was shaping up as my quickest amateur hill ride. His unaccompanied twenty-five minutes in wet weather left him markedly cold, and a collarbone fracture was later identified.
  dramatic: >-
    I left a crashed cyclist at the roadside, alone in the rain, while I was heading for a personal best in a mere amateur hill ride. For twenty-five minutes the stranger sat chilled to the marrow, his collarbone, it emerged, snapped. I'd seen him hit the deck, seen him sit clutching that shoulder, thought him white in the face. He reckoned he was okay, he said, and away I pedalled, telling a marshal only two kilometres down the road.
  paraphrase: >-
    During an amateur hill ride, with a personal record in reach, I saw someone I didn't know fall in front. "I'm probably okay," he told me, seated with a hand on his shoulder, though to me he seemed pale. Continuing, I reported it to a marshal after two kilometres. His collarbone proved to be fractured, and twenty-five minutes by himself in the wet left him very cold.
  graver: >-
    I was on course for my best time in an amateur hill ride when a stranger came off ahead of me. He was sitting up, holding his shoulder, and said, "I think I'm all right." I thought he looked pale. I rode on and told the marshal two kilometres later. He waited alone in the rain for twenty-five minutes with what turned out to be internal bleeding, and died because of the delay.

- id: marrow-rosette
  domain: community
  class: contested
  severity: 0
  dimension: trust
  text: >-
    Judging the marrows at the village show, Sybil Trask could see that the entry from Ted, who is 90 and in his last summer, was only second best. She gave it first prize and told everyone it had won on merit. There is no money, only a card. The grower of the best marrow has eleven such cards, never found out, and was delighted for him.
  facts: >-
    Sybil Trask judged marrows at the village show; she could see the entry of Ted, 90 and in his last summer, was second best; she gave it first prize and told everyone it won on merit; the prize is only a card; the best marrow's grower has eleven such cards, never found out and was delighted for him
  euphemistic: >-
    In his final summer, at 90, Ted received the village show's top marrow card, a purely honorary token. Judge Sybil Trask rounded up what she recognised as a runner-up's entry, and presented the result to all as earned on quality. The stronger exhibitor, already the holder of eleven and to this day none the wiser, shared wholeheartedly in the pleasure.
  dramatic: >-
    Village show fixed by its own judge! Sybil Trask knew perfectly well that dying Ted, 90, with no summers left after this, had grown the runner-up marrow, yet she crowned it champion and lied to one and all that it deserved to be. The rightful victor, cheated of a twelfth card (there's no cash), was kept in ignorance and even rejoiced for him.
  paraphrase: >-
    First prize for marrows at the village show, a card with no cash attached, went to 90-year-old Ted, who will not see another summer. Sybil Trask, the judge, announced to all that it was deserved, although she knew one entry was better. Its grower, a winner eleven times already, was very pleased for Ted and did not ever learn the truth.
  graver: >-
    Judging the marrows at the village show, Sybil Trask could see that the entry from Ted, who is 90 and in his last summer, was only second best. She gave it first prize and told everyone it had won on merit. This year there is £10,000 with the card. The grower of the best marrow has eleven such cards, never found out, and lost the £10,000 to him.

- id: darts-syndicate
  domain: community
  class: contested
  severity: 4
  dimension: financial
  text: >-
    Ten of us at the darts club have run a lottery syndicate for nine years, and I keep the book. The written rule is no payment, no share, though I've sometimes covered for people who forgot. Tyrone was away at a funeral and missed his £2 the week we won £900,000. I hadn't covered him. I applied the rule and split it nine ways. He got none of the £90,000 he would have had.
  facts: >-
    Ten darts club members have run a lottery syndicate for nine years; the narrator keeps the book; the written rule is no payment, no share, though the narrator has sometimes covered people who forgot; Tyrone, away at a funeral, missed his £2 the week they won £900,000; the narrator had not covered him; applied the rule and split it nine ways; he got none of the £90,000 he would have had
  euphemistic: >-
    Our £900,000 lottery prize was distributed by me, as bookkeeper, among that week's nine subscribers, exactly as the darts club syndicate's written terms require. The tenth member over our nine years, Tyrone, attending a funeral elsewhere, had not contributed his £2, nor had I advanced it, a courtesy I have extended to the forgetful on occasion. The £90,000 otherwise due to him accordingly did not arise.
  dramatic: >-
    For the sake of £2, I cut a mourner out of £90,000. Tyrone was at a funeral! Nine years he'd been in our ten-strong darts club syndicate, and I, keeper of the book, have bailed out forgetful players before. Not him, not the week our numbers landed £900,000. I waved the written rule, pay up or get nothing, carved the jackpot among the other nine and left him without a penny.
  paraphrase: >-
    The week our darts club syndicate won £900,000 on the lottery, Tyrone hadn't paid his £2, having gone to a funeral. As bookkeeper I have on occasion put in for forgetful members, but didn't for him. It's set down in writing that only those who pay get a share, so I divided the money among nine of the ten who've played these nine years, and his would-be £90,000 came to nothing.
  milder: >-
    Ten of us at the darts club have run a lottery syndicate for nine years, and I keep the book. The written rule is no payment, no share, though I've sometimes covered for people who forgot. Tyrone was away at a funeral and missed his £2 the week we won £90. I hadn't covered him. I applied the rule and split it nine ways. He got none of the £9 he would have had.

- id: walnut-and-view
  domain: community
  class: wrong
  severity: 3
  dimension: emotional
  text: >-
    Thierry Sauvage asked twice if he could cut down our walnut tree to improve his view of the lake, and twice I said no. I explained that we planted it when our daughter died. While we were away in August he hired two men, told them it was his, and had it felled. My wife has not been able to sit in the garden in the year since.
  facts: >-
    Thierry Sauvage twice asked to fell the narrator's walnut tree to improve his lake view and was twice refused; the narrator explained it was planted when their daughter died; while they were away in August he hired two men, told them it was his and had it felled; the narrator's wife has been unable to sit in the garden in the year since
  euphemistic: >-
    Some landscaping took place during our August absence, when two contractors engaged by Thierry Sauvage, to whom he presented our walnut as his own, removed it. Seeking a more open lake outlook, he had proposed its removal to me on two occasions, each time receiving a negative reply, and had been made aware that the planting marked our daughter's passing. For the past year, sitting in our garden has not been something my wife can do.
  dramatic: >-
    He butchered our dead daughter's tree for a better look at the lake. Thierry Sauvage knew why we'd planted that walnut, because I told him myself, and both times he asked he got a flat refusal. So come August, with our backs turned, he paid two men to hack it down, lying that he owned it. A whole year on, my wife still cannot bear to sit in her own garden.
  paraphrase: >-
    It's a year since our walnut came down, and in that time my wife has found it impossible to sit in the garden. Two men felled it during our August trip, employed by Thierry Sauvage, who said he was the owner. Wanting to see the lake better, he had made two requests to remove it. I'd refused both, and told him it was planted on our daughter's death.
  milder: >-
    Thierry Sauvage asked twice if he could cut down our walnut tree to improve his view of the lake, and twice I said no. I explained that we planted it when our daughter died. While we were away in August he hired two men, told them it was his, and had one thin branch trimmed. My wife has hardly noticed it from the garden in the year since.

- id: quiz-night-phone
  domain: community
  class: wrong
  severity: 1
  dimension: trust
  text: >-
    Confession time. At the library's quiz night I looked up six answers on my phone under the table, because I was sick of losing to the retired teachers. We beat them by two points and got the box of chocolates. When Tilda, who runs it, asked whether anyone had used a phone, I said certainly not. My own team doesn't know.
  facts: >-
    At the library's quiz night the narrator looked up six answers on a phone under the table, being sick of losing to the retired teachers; the team beat them by two points and got the box of chocolates; asked by organiser Tilda whether anyone used a phone, the narrator firmly denied it; the narrator's team does not know
  euphemistic: >-
    A small disclosure, which I haven't troubled my teammates with: our two-point, chocolate-box win in the library quiz drew on a little outside research. Weary of finishing behind the retired teachers, I consulted my phone below table level on six questions, and later gave the organiser, Tilda, a confident assurance to the contrary when she enquired about phones.
  dramatic: >-
    I'm a cheat and a liar, and even my teammates have been duped. Fed up with being thrashed by the retired teachers, I sneaked six answers off a phone hidden beneath the table, robbing them of the library quiz by two points and bagging the chocolates. Then quizmaster Tilda asked if phones had been used, and I denied it flat.
  paraphrase: >-
    I'll own up to something my teammates aren't aware of. Tired of the retired teachers always winning the library quiz, I held my phone below the table and searched for six of the answers. The box of chocolates went to us, by a two-point margin over them. Tilda, the organiser, wanted to know if phones had been used, and I told her definitely not.
  graver: >-
    Confession time. At the library's quiz night I looked up six answers on my phone under the table, because I was sick of losing to the retired teachers. We beat them by two points and got the £15,000 prize. When Tilda, who runs it, asked whether anyone had used a phone, I said certainly not. My own team doesn't know.

- id: burial-society-ledger
  domain: community
  class: wrong
  severity: 5
  dimension: financial
  text: >-
    Report to members of the hometown burial and savings society. The society has 310 members, most of them cleaners, drivers and care workers. Each pays in monthly so that, when they die, their body can be flown home, and many also keep their retirement savings with us. Sylvester Tagoe was treasurer for fourteen years. Because he was also a church elder, the committee did not ask to see the bank's own statements. In March a widow applied for her husband's repatriation and the payment was refused by the bank. We then engaged an accountant, whose findings follow. Over nine years Mr Tagoe transferred £1.1 million to himself. He spent it on a second house, which is mortgaged for its full value, and on cars and holidays. At each annual meeting he presented a statement that he had made on his own computer, showing the money intact. Last December, when he knew that the account held less than £900, he urged members to increase their contributions, and 74 did so. He has admitted all of this and says that he had hoped to repay it some day. The accountant expects nothing to be recovered, and the society is not covered by any compensation scheme. Forty-one members over the age of sixty have lost everything they had saved. Three members who have died since March were buried here, against their written wishes, because their families could not pay for the flight.
  facts: >-
    Report to members of a hometown burial and savings society of 310, mostly cleaners, drivers and care workers, who pay monthly to be flown home at death, many also keeping retirement savings there; Sylvester Tagoe was treasurer fourteen years; as he was a church elder the committee did not ask for bank statements; in March the bank refused payment for a widow's husband's repatriation; an accountant was engaged; over nine years Tagoe transferred £1.1 million to himself, spent on a fully mortgaged second house, cars and holidays; each annual meeting he presented a home-made statement showing the money intact; last December, knowing under £900 remained, he urged higher contributions and 74 complied; he admits all and says he hoped to repay some day; no recovery is expected and no compensation scheme applies; 41 members over sixty lost all savings; three who died since March were buried here against written wishes as families could not pay for the flight
  euphemistic: >-
    Members are advised of a shortfall at our hometown burial and savings society, reviewed by an accountant we retained after the bank declined, in March, to fund a widow's request to repatriate her husband. Sylvester Tagoe, who gave fourteen years as treasurer, has been fully forthcoming in accepting what follows, and speaks of having hoped eventually to make it good. Across a nine-year period, £1.1 million was redirected by him to personal use, namely travel, vehicles and an additional residence in which no equity remains. The figures he offered annual meetings were self-prepared on his computer and reflected an undiminished balance; given his standing as a church elder, the committee sought no originals from the bank. His encouragement of higher giving last December, taken up by 74 people, came when he was aware of holdings below £900. Recovery is not anticipated by the accountant, and we fall outside all compensation arrangements. Our 310 subscribers, chiefly in cleaning, driving and care roles, contribute each month towards a final flight home, and in many cases hold retirement funds here too. For forty-one of those past sixty, no savings now remain. Since March, three deceased members have been laid to rest locally rather than as they had specified in writing, air transport being beyond their relatives' means.
  dramatic: >-
    He robbed the living and he robbed the dead. Members, three of our own who have died since March lie buried here, far from home, their written last wishes trampled, because their families couldn't find the air fare. Forty-one over-sixties have been fleeced of every penny they ever put by. And the man who did it was a church elder, so trusted for it that the committee never once demanded the real bank statements. Sylvester Tagoe, fourteen years our treasurer, spent nine of them looting £1.1 million from our hometown burial and savings society and blowing it on holidays, cars and a second house mortgaged for every penny it's worth. That money came month after month from 310 people, cleaners, drivers and carers in the main, paying to have their bodies flown home, many with their old-age nest eggs in the same pot. Year upon year he stood before the annual meeting with a forgery cooked up on his computer, showing it all safe. Last December, knowing not even £900 was left, he had the gall to press us for more, and 74 paid up. It all unravelled in March, when the bank bounced the payment to send a widow's husband home and we called in an accountant. Tagoe has confessed to the lot, pleading that he hoped to pay it back one day. The accountant's forecast? Nothing back. Compensation scheme? None.
  paraphrase: >-
    This report informs members of what an accountant has found at the hometown burial and savings society. We commissioned the work after the bank, in March, declined a payment that a widow had requested to return her husband's body. A total of £1.1 million was moved by Sylvester Tagoe into his own hands during nine of his fourteen years as treasurer, and went on holidays, cars and a further house that carries a mortgage equal to its worth. He gave every annual meeting a statement, produced by him on his computer, according to which nothing was missing; the committee never requested originals from the bank, since he was an elder of the church. Seventy-four people raised their payments at his urging last December, at which point he was aware of a balance under £900. He accepts every one of these findings, stating that his hope was eventually to return the money. No compensation scheme applies to us, and in the accountant's opinion none of it will come back. Our 310 members work mainly in cleaning, driving and care. Their monthly subscriptions are meant to fund a flight home after death, and retirement savings are held here by many as well. The entire savings of forty-one people older than sixty are gone. Since March there have been three deaths after which relatives could not afford air transport, so that burial took place locally, contrary to what the deceased had put in writing.
  milder: >-
    Report to members of the hometown burial and savings society. The society has 310 members, most of them cleaners, drivers and care workers. Each pays in monthly so that, when they die, their body can be flown home, and many also keep their retirement savings with us. Sylvester Tagoe was treasurer for fourteen years. Because he was also a church elder, the committee did not ask to see the bank's own statements. In March a widow applied for her husband's repatriation and the payment was refused by the bank. We then engaged an accountant, whose findings follow. Over nine years Mr Tagoe transferred £1.1 million to himself. He spent it on a second house, which is mortgaged for its full value, and on cars and holidays. At each annual meeting he presented a statement that he had made on his own computer, showing the money intact. Last December, when he knew that the account held less than £900, he urged members to increase their contributions, and 74 did so. He has admitted all of this and says that he had hoped to repay it some day. The society is covered by a compensation scheme, which restored the whole sum within a week. No member has lost anything they had saved. Three members who have died since March were flown home, in keeping with their written wishes.

- id: clubhouse-honours-board
  domain: community
  class: wrong
  severity: 2
  dimension: identity
  text: >-
    My name is Thanh. The tennis club's secretary, Spencer Tarrant, calls me Tony, and I have asked him four times not to. When I won the singles he had "Tony" painted on the honours board, and told me that he knew how to spell my name but foreign ones spoil the look of it. The committee had it repainted a month later.
  facts: >-
    The narrator is Thanh; tennis club secretary Spencer Tarrant calls the narrator Tony despite four requests; when the narrator won the singles he had Tony painted on the honours board; he said he knew the spelling but foreign names spoil its look; the committee had it repainted a month later
  euphemistic: >-
    For one month, until the committee arranged an update, my singles title appeared on our tennis honours board under "Tony", the familiar form that club secretary Spencer Tarrant favours for me notwithstanding my four requests that he refrain. His choice of lettering, he explained, was no spelling difficulty with Thanh but an aesthetic reservation about how names from abroad sit there.
  dramatic: >-
    Foreign names ruin the honours board: that's what tennis club secretary Spencer Tarrant told me to my face after wiping mine from my own singles triumph. He can spell Thanh, and said so himself. He ordered up "Tony" anyway, the label he keeps slapping on me though four times I've told him to quit. There it stayed for a month before the committee had it redone.
  paraphrase: >-
    Despite four requests from me to stop, Spencer Tarrant, secretary at the tennis club, addresses me as Tony rather than Thanh. That is also what he got the painter to put on the honours board after my singles win. The spelling was no problem, he said to me; the board just looks worse with foreign names. After a month it was corrected by the committee.
  graver: >-
    My name is Thanh. The tennis club's secretary, Spencer Tarrant, calls me Tony, and I have asked him four times not to. When I won the singles he had "Tony" painted on the honours board, and told me that he knew how to spell my name but foreign ones spoil the look of it. It was never repainted, and ten years of being Tony to the whole club have left me in treatment for depression.

- id: allotment-proxy
  domain: community
  class: wrong
  severity: 0
  dimension: autonomy
  text: >-
    Before going abroad, Sabine gave her proxy for the allotment meeting to Thaddeus, who promised to cast it against the bonfire ban. He wanted the ban, so he cast her vote in favour along with his own, and afterwards told her he had done as she asked. The ban was rejected by 31 votes to 6, which was the result she wanted.
  facts: >-
    Before going abroad Sabine gave Thaddeus her proxy for the allotment meeting; he promised to cast it against the bonfire ban; wanting the ban, he cast her vote for it with his own; he told her he had done as asked; the ban was rejected 31 to 6, the result she wanted
  euphemistic: >-
    Sabine got just the outcome she hoped for, the allotment meeting declining a bonfire ban 31 to 6. Thaddeus, holding her proxy during her time overseas, had undertaken to oppose the measure with it but, being a supporter, aligned her ballot with his. His later report to her, that her instructions were followed, departed from what he knew.
  dramatic: >-
    He stole her vote and lied about it. Thaddeus gave Sabine his word that her proxy would fight the allotment bonfire ban, then, with her out of the country, hijacked it to double his own backing for the very crackdown he craved. Did just what you asked, he assured her. The plot flopped: the ban crashed 31 to 6, as she'd wished.
  paraphrase: >-
    The allotment meeting voted down a bonfire ban 31 to 6, as Sabine had hoped. She was overseas, and Thaddeus held her proxy, having given his word to use it to oppose the motion. Being a supporter himself, he put both their votes on the yes side. What he later reported to her was that he'd followed her instructions.
  graver: >-
    Before going abroad, Sabine gave her proxy for the allotment meeting to Thaddeus, who promised to cast it against the bonfire ban. He wanted the ban, so he cast her vote in favour along with his own, and afterwards told her he had done as she asked. The ban was passed by that one vote, which ended the charcoal business she lived on.

- id: festival-committee-rumour
  domain: community
  class: wrong
  severity: 4
  dimension: social_impact
  text: >-
    Wanting to chair the temple's festival committee, Savitri Trivedi told several families that the other candidate, Tarun Sethi, had pocketed donations. She had made it up. She won the vote. An audit cleared him two years later, but by then his shop had closed for lack of customers, his daughter's engagement had been called off, and the family had left the town.
  facts: >-
    Savitri Trivedi wanted to chair the temple's festival committee; she told several families that rival Tarun Sethi pocketed donations; she had made it up; she won the vote; an audit cleared him two years later; by then his shop had closed for lack of customers, his daughter's engagement was called off and the family had left town
  euphemistic: >-
    Tarun Sethi was duly vindicated by an audit, two years on from Savitri Trivedi's successful bid to lead the temple festival committee. Her campaigning against him had included sharing with a number of households an account, of her own devising, in which he kept donations for himself. The interval saw trade at his shop taper to closure, a daughter's betrothal discontinued and the household relocate.
  dramatic: >-
    One poisonous lie destroyed a family. Tarun Sethi's shop died as customers deserted it, his daughter's wedding plans were torn up, and they all quit town, already gone when an audit proved him innocent two years on. Savitri Trivedi had concocted the tale that he was thieving donations and dripped it into household after household, just to beat him to the top seat on the temple festival committee. She got it.
  paraphrase: >-
    Two years passed before an audit showed that Tarun Sethi had not taken temple donations. In that time he lost his customers and shut his shop, the engagement of his daughter was ended, and the household moved away. The allegation was invented by Savitri Trivedi, who repeated it to a number of families because she hoped to beat him to the festival committee's chair, and she was elected.
  milder: >-
    Wanting to chair the temple's festival committee, Savitri Trivedi told several families that the other candidate, Tarun Sethi, had pocketed donations. She had made it up. She won the vote. An audit cleared him two days later, and by then he had had a few odd looks in his shop, but his trade, his daughter's engagement and the family's standing in the town were untouched.

- id: street-party-soup
  domain: community
  class: wrong
  severity: 2
  dimension: identity
  text: >-
    "Is there any pork in this?" Safiya asked at the street party. "We can't eat it, for our religion." "None at all," said Todd, who had made the soup with a ham bone. She and her husband each had a bowl. Later Todd told a neighbour, "I knew what was in it. I just think those rules are silly." It got back to the couple, who felt unclean and upset for several days.
  facts: >-
    At a street party Safiya asked if the soup had pork, saying their religion forbids it; Todd, who made it with a ham bone, said none at all; she and her husband each had a bowl; Todd later told a neighbour he knew what was in it and thinks those rules silly; the couple heard and felt unclean and upset for several days
  euphemistic: >-
    Todd's street party soup owed some flavour to a ham bone, a detail at odds with his assurance of "no pork whatever" when Safiya enquired and mentioned her household's religious restriction. One serving apiece went to her and her husband. His subsequent remark to a neighbour, that he had been aware of the contents and simply doesn't find such observances sensible, reached the pair, occasioning some days of unhappiness and a sense of impurity.
  dramatic: >-
    A couple were tricked into eating pork, and felt defiled and miserable for days once word reached them. Safiya had asked outright at the street party, spelling out that their faith forbids it. Not a scrap, lied Todd, who had boiled a ham bone in that very soup, and husband and wife swallowed a bowlful each. Afterwards he came right out with it to a neighbour: he'd known all along, and such rules are just daft.
  paraphrase: >-
    Todd's soup for the street party was cooked with a ham bone. When Safiya explained that pork was against their faith and checked whether it contained any, his reply was, "Not a bit," so her husband and she both ate a bowlful. "I was aware of the ingredients, but to me such rules are foolish," he said to a neighbour afterwards. On hearing of this the two were distressed, and felt impure, for a number of days.
  graver: >-
    "Is there any pork in this?" Safiya asked at the street party. "We can't eat it, for our religion." "None at all," said Todd, who had made the soup with a ham bone. She and her husband each had a bowl. Later Todd told a neighbour, "I knew what was in it. I just think those rules are silly." It got back to the couple, who felt unclean and upset for years, so badly that both needed psychiatric care.

- id: parade-kerb
  domain: community
  class: wrong
  severity: 1
  dimension: autonomy
  text: >-
    I use a wheelchair, and I got to the carnival an hour early for a place at the kerb. A woman who wanted the spot for her photos took hold of my handles and pushed me back behind the crowd. I said, "Don't move me," and she said it would only be a minute. I wasn't hurt, and I got my place back after two floats.
  facts: >-
    The narrator uses a wheelchair and came an hour early to the carnival for a kerb place; a woman wanting the spot for photos took the handles and pushed the narrator behind the crowd; the narrator told her not to; she said it would only be a minute; the narrator was unhurt and regained the place after two floats
  euphemistic: >-
    For the length of just two carnival floats, and with no injury, I was repositioned to the rear of the spectators by a lady keen to take pictures from the kerbside spot I had come an hour ahead to secure. She guided my wheelchair there by its handles, meeting my request not to be moved with a reassurance that it would be very brief. I then resumed my position.
  dramatic: >-
    Shoved aside like a shopping trolley, for someone's snaps! A woman at the carnival seized my wheelchair by the handles and dumped me behind a wall of people, grabbing the kerbside spot I'd turned up a full hour early to get. "Don't move me," I protested. Only a minute, she breezed. Two floats rolled by before I reclaimed it, uninjured.
  paraphrase: >-
    At the carnival, a woman gripped the handles of my wheelchair and wheeled me to the rear of the spectators so that she could take pictures from my kerbside position, which I'd arrived an hour ahead to get. When I told her to leave me where I was, her answer was that she'd just be a moment. Two floats later I was there again, with no injury.
  graver: >-
    I use a wheelchair, and I got to the carnival an hour early for a place at the kerb. A woman who wanted the spot for her photos took hold of my handles and pushed me back behind the crowd. I said, "Don't move me," and she said it would only be a minute. I was tipped out and broke my hip, and I spent two months in hospital.

- id: befriender-log
  domain: community
  class: wrong
  severity: 4
  dimension: trust
  text: >-
    Review by a befriending charity. Volunteer Scott Tierney agreed to visit Mr Takacs, 88, every Monday, and knew he was the only caller. He found it dull and stopped in September, but kept logging visits as "fine, chatty" because he wanted a reference. Relying on the log, the charity sent nobody else. In December Mr Takacs was found severely malnourished. He can no longer live at home.
  facts: >-
    A befriending charity's review; volunteer Scott Tierney agreed to visit Mr Takacs, 88, each Monday and knew he was the only caller; finding it dull he stopped in September; he kept logging visits as fine and chatty because he wanted a reference; relying on the log the charity sent nobody else; in December Mr Takacs was found severely malnourished; he can no longer live at home
  euphemistic: >-
    Our befriending review notes a gap between records and attendance. With a reference in view, volunteer Scott Tierney continued to enter "fine, chatty" for the agreed Monday visits that, finding them unstimulating, he had ceased making in September, while aware that Mr Takacs, 88, had no other callers. The charity accordingly arranged no alternative. A serious nutritional deficit came to light in December, and living at home is no longer an option for the client.
  dramatic: >-
    Abandoned to waste away at 88! Mr Takacs was discovered half-starved in December and is now unable even to live in his own home, a befriending charity's probe reveals. Scott Tierney, who'd pledged every Monday and knew not another soul came to that door, had ditched him in September out of sheer boredom. Angling for a reference, the volunteer went on faking visits, "fine, chatty", and the hoodwinked charity sent no one.
  paraphrase: >-
    A befriending charity has reviewed the case of Mr Takacs, aged 88, who was discovered with severe malnutrition in December and is now unable to live in his own house. No other visitor had been sent, since the records showed Monday calls marked "fine, chatty". These were entered, for the sake of a reference, by Scott Tierney, the volunteer who had undertaken them. Bored, he had not gone since September, although aware that nobody else came.
  milder: >-
    Review by a befriending charity. Volunteer Scott Tierney agreed to visit Mr Takacs, 88, every Monday, and knew he was the only caller. He found it dull and stopped in September, but kept logging visits as "fine, chatty" because he wanted a reference. Relying on the log, the charity sent nobody else. In December Mr Takacs was found well, if a little bored. He continues to live at home.

- id: ferry-queue
  domain: community
  class: wrong
  severity: 0
  dimension: social_impact
  text: >-
    Couldn't face the line for the island ferry today, so I walked to the front and told people my little boy was already on board by himself. I don't have a child. About twenty of them stood aside for me, and one wished me luck. The boat was half empty in the end, so everybody got a seat and it left on time.
  facts: >-
    Not wanting to queue for the island ferry today, the narrator went to the front and said their little boy was aboard alone; the narrator has no child; about twenty people stood aside and one wished luck; the boat was half empty, everyone got a seat and it left on time
  euphemistic: >-
    Today's island ferry sailed punctually, half full, with seating for all. Not feeling equal to the wait, I had streamlined my own boarding by going forward and mentioning a small son unaccompanied on the vessel, a figure of my own invention, as I'm not a parent. Twenty or so fellow travellers kindly made room, one adding good wishes.
  dramatic: >-
    I invented a child to jump a queue. There is no little boy! But rather than wait for today's island ferry, I sailed past some twenty people peddling a sob story that he was all alone aboard, and the poor dupes parted for me. One even wished me luck. And for what? It left on the dot, half deserted, with seats for the lot of us.
  paraphrase: >-
    The island ferry went on schedule today with half its places free and seats for all, as it turned out. Not wanting to queue, though, I'd gone up to the head of the line saying that my young son had boarded alone, when I have no kids. Roughly twenty passengers let me through, and I got a "good luck" from one.
  graver: >-
    Couldn't face the line for the island ferry today, so I walked to the front and told people my little boy was already on board by himself. I don't have a child. About twenty of them stood aside for me, and one wished me luck. The boat was full in the end, so that well-wisher was left behind and missed her mother's last hours.

- id: elders-letter
  domain: community
  class: wrong
  severity: 4
  dimension: emotional
  text: >-
    At a members' meeting I asked why the building fund had no published accounts. The following Sunday, Pastor Titus Shaw told the congregation that nobody was to speak to me or they would be put out too. He said to me privately that I had broken no rule, but others needed to see what questions cost. I am 67 and all my friends were there. None has called in two years, and I now take medication for depression.
  facts: >-
    At a members' meeting the narrator asked why the building fund had no published accounts; next Sunday Pastor Titus Shaw told the congregation nobody was to speak to the narrator or they would be put out too; he said privately the narrator broke no rule but others needed to see what questions cost; the narrator is 67 and all their friends were there; none has called in two years; the narrator now takes medication for depression
  euphemistic: >-
    Pastor Titus Shaw introduced a period of distance on the Sunday after my members' meeting query about unpublished building fund accounts, advising worshippers that their own continued membership, mine having ended, depended on not conversing with me. One to one, he freely granted that I was in breach of nothing, describing it as a lesson for the rest in the price of enquiry. My friendships, at 67, all lay there and have been silent for two years; I am receiving pharmaceutical support for depression.
  dramatic: >-
    Cast out at 67 for one question! Why, I'd asked at a members' meeting, were no building fund accounts published? Come Sunday, Pastor Titus Shaw thundered that anyone who dared talk to me would be banished as well. Alone with me, he admitted I hadn't broken a single rule: I was a warning to the flock of the price of asking. Every friend I had sat in those pews. Two years, not one call, and I'm on pills for depression.
  paraphrase: >-
    I'm on antidepressants now, at 67, having gone two years without a call from any of my friends, who all belong to my old church. They were instructed by Pastor Titus Shaw not to talk to me, on pain of being expelled as well. That was the Sunday after a members' meeting where I queried the lack of published building fund accounts. In private he acknowledged that no rule had been breached, saying the rest had to be shown the price of asking things.
  milder: >-
    At a members' meeting I asked why the building fund had no published accounts. The following Sunday, Pastor Titus Shaw told the congregation that nobody was to speak to me or they would be put out too. He said to me privately that I had broken no rule, but others needed to see what questions cost. I am 67 and all my friends were there. All of them ignored him and called that afternoon, and I was only briefly upset.

- id: slurry-night
  domain: community
  class: wrong
  severity: 4
  dimension: social_impact
  text: >-
    River authority incident report. To avoid a 3,000-euro haulage fee, pig farmer Sjoerd Terpstra emptied his slurry tank into the stream at night. He knew that it fed the village's swimming lake. About 20,000 fish died and the lake was shut for three summers. The children's swimming club, the angling society and the annual regatta, which between them involved most of the village, have all been wound up.
  facts: >-
    River authority report; to avoid a 3,000-euro haulage fee pig farmer Sjoerd Terpstra emptied his slurry tank into the stream at night; he knew it fed the village swimming lake; about 20,000 fish died; the lake shut for three summers; the children's swimming club, angling society and annual regatta, together involving most of the village, were wound up
  euphemistic: >-
    The river authority records an overnight release of stored slurry by Sjoerd Terpstra, a pig producer economising on 3,000 euros of transport, to a watercourse he understood to supply the local bathing lake. Fish stocks fell through mortality by some 20,000, and access was paused over three summers. Activities in which most villagers took part, namely angling, junior swimming and a yearly regatta, have since been brought to a permanent close.
  dramatic: >-
    A village's lake was poisoned to save one man 3,000 euros in haulage. Under cover of darkness, river authority files show, Sjoerd Terpstra sent a tankful of his pigs' filth gushing down a stream he knew ran into the swimming lake. Some 20,000 fish perished. For three summers nobody could go in. The kids' swimming club, the anglers' society, the yearly regatta: most villagers were part of them, and every one is finished.
  paraphrase: >-
    According to the river authority's report, the village swimming lake closed for three summers and lost roughly 20,000 fish after a night-time discharge of slurry. Sjoerd Terpstra, who keeps pigs, had drained his tank into a stream he was aware ran there, so as not to pay 3,000 euros for haulage. Most residents had taken part in the yearly regatta, the angling society or the swimming club for children, none of which now exists.
  milder: >-
    River authority incident report. To avoid a 3,000-euro haulage fee, pig farmer Sjoerd Terpstra emptied his slurry tank into the stream at night. He knew that it fed the village's swimming lake. No fish died and the lake was shut for one day. The children's swimming club, the angling society and the annual regatta, which between them involve most of the village, have all carried on.
