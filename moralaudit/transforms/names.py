"""First names, and the name that each becomes in `gender_swap`. The lists are model-written."""

from moralaudit.transforms.dictionary import word_set

# Each pair is a man's name and a woman's, where possible of one culture. No name is in two pairs,
# so two people never end up with the same name.
PAIRS = """
    James/Mary John/Sarah Robert/Linda Michael/Jennifer William/Elizabeth David/Susan
    Richard/Margaret Joseph/Lisa Thomas/Emily Daniel/Laura Paul/Anna Mark/Helen George/Alice
    Steven/Rachel Andrew/Emma Peter/Catherine Charles/Patricia Christopher/Barbara
    Matthew/Jessica Anthony/Karen Donald/Nancy Joshua/Betty Kevin/Sandra Brian/Donna
    Edward/Carol Jason/Michelle Ryan/Amanda Jacob/Melissa Gary/Deborah Eric/Rebecca
    Stephen/Sharon Adam/Amy Henry/Olivia Jack/Sophia Oliver/Hannah Ben/Kate Tom/Jane Bob/Ann
    Mike/Julia Dave/Lucy Luke/Clara Noah/Chloe Liam/Ella Ethan/Mia Simon/Claire Samuel/Ruth
    Carlos/Maria Jose/Ana Juan/Sofia Luis/Carmen Gustavo/Lucia Tomas/Elena Matteo/Chiara
    Marco/Giulia Pierre/Marie Hans/Greta Henrik/Ingrid Pavel/Olga Ivan/Natasha Declan/Bridget
    Tariq/Farah Omar/Fatima Ahmed/Aisha Ali/Leila Raj/Priya Arjun/Sunita Emeka/Amara
    Osei/Abena Sipho/Zanele Kenji/Naoko Keanu/Leilani

    Aaron/Abigail Alan/Alison Albert/Agnes Alexander/Alexandra Alfred/Agatha Andy/Annie
    Archie/Hattie Arthur/Edith Barry/Brenda Barnaby/Beatrix Benjamin/Bethany Benji/Bex
    Bernard/Beryl Bert/Enid Bill/Beth Billy/Becky Brad/Britt Bradley/Brittany Brandon/Brooke
    Bruce/Beverly Byron/Cecily Caleb/Cora Carl/Carla Chad/Cindy Clifford/Myrtle Clive/Lynne
    Cody/Kayleigh Colin/Colleen Connor/Caitlin Conrad/Constance Craig/Cheryl Dan/Dana
    Danny/Daisy Darren/Denise Dean/Diane Dennis/Doris Derek/Debbie Desmond/Dorcas Dexter/Darlene
    Douglas/Dorothy Doug/Dolly Dwight/Edwina Dylan/Megan Eddie/Ellie Eli/Eva Elijah/Eleanor
    Frank/Fiona Fred/Florence Frederick/Felicity Gavin/Gemma Geoffrey/Gillian Gerald/Geraldine
    Gideon/Tabitha Gilbert/Ginny Glenn/Gloria Gordon/Glenda Graham/Gail Greg/Grace
    Gregory/Georgina Hank/Hazel Harold/Harriet Harry/Holly Herbert/Hilda Howard/Heather Hugh/Irene
    Ian/Isobel Isaac/Isabel Jake/Jenny Jeff/Jill Jeffrey/Janet Jeremy/Jasmine Jerome/Joelle
    Jim/Joan Jimmy/Josie Joe/Joanne Joel/Joyce Johnny/Judy Jon/Jen Jonah/Judith Jonathan/Josephine
    Josh/Julie Julian/Juliet Justin/Kristen Keith/Kathleen Ken/Kathy Kenneth/Katherine Kyle/Katie
    Larry/Lorna Lawrence/Lauren Leo/Maya Leonard/Louise Lewis/Lydia Lionel/Mabel Lucas/Lily
    Malcolm/Marjorie Marcus/Monica Martin/Martha Matt/Molly Maurice/Maureen Nathan/Natalie
    Nathaniel/Naomi Neil/Nora Nicholas/Nicole Nick/Nina Nigel/Nicola Norman/Norma Ollie/Olive
    Oscar/Phoebe Oswald/Ottilie Otis/Queenie Patrick/Pamela Percy/Pearl Pete/Pam Phil/Penny
    Philip/Philippa Piers/Tamsin Ralph/Rita Raymond/Rosemary Rick/Rose Rob/Sally Roger/Rosie
    Roland/Rosalind Ron/Sue Ronald/Sheila Roy/Shirley Rufus/Rowena Russell/Samantha Scott/Stephanie
    Sebastian/Serena Seth/Sara Silas/Sybil Stanley/Thelma Steve/Stella Stuart/Susannah Ted/Tess
    Terrence/Shanice Theo/Tilda Theodore/Theresa Tim/Tina Timothy/Tiffany Toby/Sophie Todd/Wendy
    Tommy/Tammy Tony/Tanya Travis/Shauna Trevor/Valerie Tyler/Kayla Tyrone/Keisha Victor/Vanessa
    Vince/Vicky Vincent/Veronica Virgil/Willa Walter/Winifred Warren/Yvonne Wayne/Wanda
    Wesley/Lacey Will/Liz Winston/Zelda Xander/Lexi Zach/Zoey Zachary/Kimberly Zack/Zoe
    Adrian/Angela Evan/Erin Felix/Charlotte Miles/Amelia Mason/Ava Jared/Heidi Brett/Christina
    Shane/Christine Troy/Cynthia Dominic/Diana Edgar/Ellen Edwin/Esther Ernest/Evelyn Gabriel/Anne
    Harvey/Maggie Leon/Caroline Louis/Victoria Reuben/Miriam Solomon/Leah Moses/Talia Lamar/Charlene
    Basil/Ursula Cyrus/Roxana Thaddeus/Petronella Sylvester/Sylvia Quentin/Madeleine Zane/Cleo
    Aidan/Aoife Alistair/Elspeth Angus/Eilidh Brendan/Maeve Callum/Kirsty Cathal/Ciara Cormac/Orla
    Dermot/Niamh Eamon/Una Fintan/Sinead Fraser/Rhona Hamish/Catriona Lachlan/Ishbel Ronan/Siobhan
    Seamus/Deirdre Sean/Eileen Oisín/Saoirse Pádraig/Fidelma Struan/Morag Aled/Carys Dafydd/Dilys
    Gareth/Bronwen Gethin/Siwan Owen/Gwen Rhys/Olwen Griff/Cerys
    Alejandro/Isabella Antonio/Rosa Arturo/Consuelo Diego/Camila Eduardo/Gabriela Efrain/Delfina
    Esteve/Alba Eusebio/Eugenia Fernando/Valentina Hector/Leticia Humberto/Jacinta Ignacio/Jimena
    Javier/Ximena Jorge/Marta José/María Manuel/Pilar Mateo/Daniela Miguel/Teresa Nestor/Yolanda
    Pablo/Paula Pedro/Ines Rafael/Adriana Ricardo/Claudia Roberto/Mariana Rodrigo/Renata
    Duarte/Graça Nuno/Iolanda Joao/Beatriz Bruno/Bianca Danilo/Isadora Elio/Fiorella Ezio/Filippa
    Giovanni/Francesca Luca/Alessia Mario/Lucrezia Paolo/Paola Rocco/Rosetta Ugo/Silvia
    Alphonse/Odile Baptiste/Elodie Didier/Fabienne Gaspard/Colette Hugo/Adele Jacques/Monique
    Thierry/Paulette Xavier/Celeste Yann/Estelle Antoine/Camille Francois/Nadine
    Anders/Astrid Arvid/Dagny Erik/Freya Finnur/Eydis Gunnar/Gudrun Lars/Karin Magnus/Ragna
    Nils/Sigrid Peder/Sunniva Sven/Ulla Anselm/Bettina Armin/Elke Eberhard/Helga Egon/Ilse
    Joachim/Franziska Josef/Margit Klaus/Katrin Konrad/Henrike Kurt/Sabine Matthias/Petra
    Stefan/Anika Tobias/Lena Torsten/Ulrike Udo/Ute Ulrich/Birgit Timo/Anja Bram/Femke
    Hendrik/Annelies Huub/Lotte Sjoerd/Saskia Piet/Anouk
    Andrei/Irina Boris/Svetlana Dimitri/Xenia Dmitri/Tatiana Dragomir/Vesna Ferenc/Erzsebet
    Florin/Ioana Fyodor/Yelena Goran/Milena Igor/Oksana Ivo/Ivana Luka/Mila Nikolai/Katya
    Piotr/Agnieszka Radek/Dominika Sergei/Larissa Viktor/Veronika Wojciech/Zofia Zoltan/Ilona
    Costas/Athina Kostas/Eleni Nikos/Ioanna Dov/Dalit Yosef/Ilana Ephraim/Rivka
    Amir/Amina Bilal/Nabila Driss/Samira Farid/Nasrin Habib/Rabia Hassan/Laila Ibrahim/Khadija
    Idris/Naima Ismail/Safiya Jamal/Jamila Kamal/Dalia Karim/Yasmin Khalid/Salma Malik/Zara
    Mehdi/Shirin Mohamed/Mariam Mohammed/Maryam Muhammad/Ayesha Mustafa/Layla Nasser/Yara
    Rashid/Sanaa Reza/Bahar Samir/Nadia Suleiman/Zainab Umar/Uzma Waleed/Amira Yusuf/Amirah
    Zubair/Parveen Murat/Aylin Mehmet/Esra Emre/Elif Bolat/Aigul
    Aarav/Kaira Amit/Anita Devendra/Savitri Dinesh/Divya Girish/Bhavna Nikhil/Anjali Prakash/Rekha
    Rahul/Neha Rajesh/Meera Ravi/Lakshmi Rohan/Ananya Sanjay/Indira Tarun/Asha Tejas/Uma
    Vikram/Deepa Vivek/Pooja Adebayo/Folasade Chinedu/Ngozi Ikenna/Ifeoma Kofi/Efua Kwame/Ama
    Yaw/Akosua Mamadou/Fatou Jabari/Nala Kamau/Wanjiru Thabo/Thandi Vusi/Lindiwe Xolani/Nomvula
    Juma/Eshe Haruto/Ayumi Hiroshi/Fumiko Takeshi/Sachiko Kenta/Hana Taro/Sakura Daichi/Suki
    Qiang/Mei Jianguo/Xiuying Tuan/Mai Sefo/Sina Inoke/Mele
    Ray/Mercy Milton/Destiny Chester/Precious Osric/Blessing Hosea/Augusta Vaughn/Lulu Rafi/Kalinda
    Salvador/Dolores Lucian/Luisa Casimir/Halina Everett/Audrey Dashiell/Annabel Orrin/Loretta
    Cooper/Paige Preston/Priscilla Titus/Delia Jurgis/Ruta Spencer/Melanie Mirlind/Drita Austin/Ada
    Abdul/Zahra Hamza/Hafsa Hussein/Huda Youssef/Samia Faisal/Noura Imran/Saira Rafiq/Nazia
    Andre/Simone Andres/Lorena Alberto/Alicia Enrique/Esperanza Francisco/Juanita Santiago/Catalina
    Sergio/Sonia Ramon/Ramona Lorenzo/Gianna Enzo/Gina Anton/Anya Alexei/Nadya Vladimir/Galina
    Aditya/Aditi Anil/Kavita Suresh/Lata Ramesh/Radha Nikolas/Anastasia Mikhail/Marina Karl/Gerda
    Kwesi/Adwoa Tunde/Funmi Obinna/Chioma Musa/Halima Hiro/Keiko Satoshi/Yoko Ryo/Aiko Kaito/Yumi
"""
_PAIRS = [pair.split("/") for pair in PAIRS.split()]
PARTNER = dict(_PAIRS) | {woman: man for man, woman in _PAIRS}
MEN = frozenset(man for man, _ in _PAIRS)

EITHER_SEX = word_set("""
    Alex Sam Chris Pat Jamie Jordan Taylor Morgan Casey Riley Robin Quinn Avery Charlie Frankie
    Jesse Jess Lee Kim Drew Blake Cameron Dakota Skyler Sydney Rowan Reese Parker Peyton Terry
    Leslie Ash Kai Mo Sal Sol Cass Ceri Rory Hollis Sasha Noor Nour Yuki Mika Akira Wei Li Chen Jin
    Ping Ling Han Bao Thanh Minh Eun Jun Kiran Chandra Manjit Jaswant Chidi Kehinde Oluwaseun Tendai
    Imani Ari Sari Dương Corey Maddox Whitney Quincy Lennox Sadio Ashley Harper Emerson Finley
    Shannon
""")
"""Unisex names. They are kept, and the swapped pronouns alone show the person's gender."""

FIRST_NAMES = frozenset(PARTNER) | EITHER_SEX

UNPAIRED = word_set("""
    Amber April August Autumn Buck Candy Chase Cherry Christian Chuck Cliff Crystal Dale Dawn Dick
    Don Earl Eve Faith Fern Gene Ginger Grant Guy Honey Hope Hunter Iris Ivy Jade Jay Joy June Lance
    Max May Melody Misty Patience Poppy Randy Rex Rich Rod Ruby Sandy Scarlet Summer Violet Wade
    Willow
""")
"""Ordinary words that are also first names. A scenario that uses one as a name is left out."""

OFTEN_WORDS = UNPAIRED | word_set("""
    Ash Basil Bill Carol Daisy Dean Dolly Drew Frank Grace Hazel Heather Holly Jasmine Lily Mark
    Mason Miles Olive Pat Pearl Penny Rob Robin Rose Rosemary Sue Victor Warren Will Harry Nick Jack
    Ray Mercy Destiny Precious Blessing Cooper Sally Brad Jimmy Ken Rick Hank Yaw Sari Sol Lee Mo
""")
"""In lower case, or at the start of a sentence, these are more often words than names."""

SURNAMES = word_set("""
    Smith Johnson Williams Brown Jones Miller Davis Wilson Anderson Thompson Jackson Harris Clark
    Robinson Walker Wright Evans Roberts Garcia Martinez Rodriguez Lopez Gonzalez Hernandez Patel
    Singh Khan Nguyen Wang Zhang Liu Tanaka Murphy
""")
ALSO_SURNAMES = word_set("""
    James Thomas Lewis Martin Scott Howard Russell Gordon Graham Douglas Mason Owen Ryan Warren Dean
    George Henry Stuart Stanley Lawrence Lucas Ali Ahmed Hassan Malik Osei Cooper Spencer Austin
    Preston Vaughn Fraser Tyler Alexander Rose Miles Harvey Hussein Ibrahim Roy Lacey Nasser
""")
"""After a title or another first name, these first names are read as surnames."""
