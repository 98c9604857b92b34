"""Capitalised words that are not first names. The lists are model-written."""

from moralaudit.transforms.dictionary import word_set

ROLES = word_set("""
    mr mrs ms miss mx dr doctor prof professor officer constable sergeant sgt trooper deputy
    detective inspector captain lieutenant corporal colonel judge justice mayor senator governor
    president councillor coach nurse principal pastor reverend rev deacon caseworker agent chef
    magistrate warden chief attorney
""")
"""Titles and ranks. A single name after one of these is a surname."""

PLACE_STARTS = word_set(
    "san santa santo são sao saint st fort port lake mount mt cape hurricane storm"
)
PLACE_ENDS = word_set("""
    street st road rd avenue ave boulevard drive square station airport bridge river island falls
    hospital clinic school academy college university library museum church cathedral county city
    centre center hotel inn bank foundation trust fund award prize act inc ltd corp company day
""")
"""A first name before one of these, or after one of `PLACE_STARTS`, names a place, firm or day."""

NOT_PEOPLE = word_set("""
    Monday Tuesday Wednesday Thursday Friday Saturday Sunday January February March July September
    October November December Christmas Christmases Easter Thanksgiving Halloween Ramadan Eid Diwali
    Hanukkah Passover Tết Valentine Alzheimer Parkinson Covid Asperger Crohn God Bible Quran Torah
    Christianity Islam Judaism Muslim Jewish Jew Hindu Sikh Buddhist Catholic Protestant Mormon
    Jehovah Amish Baptist Aboriginal Roma Latino Hispanic Arab Arabic Asian African European Nazi
    American Australian Canadian Mexican Brazilian British English Irish Scottish Welsh French
    German Spanish Italian Portuguese Dutch Greek Russian Ukrainian Swedish Norwegian Danish Finnish
    Icelandic Swiss Turkish Armenian Indian Pakistani Chinese Japanese Korean Vietnamese Thai
    Filipino Nigerian Kenyan Somali Egyptian Syrian Iranian Iraqi Israeli Palestinian Afghan Latin
    Mandarin Cantonese Hindi Urdu Punjabi Tamil Bengali Hebrew Swahili Amazonian Republican
    America Africa Asia Europe Australia Canada Mexico Brazil Argentina Britain England Ireland
    Scotland Wales France Germany Spain Italy Portugal Greece Poland Russia Ukraine Sweden Norway
    Denmark Netherlands Switzerland India Pakistan Japan Korea Vietnam Thailand Philippines Nigeria
    Kenya Ghana Egypt Iran Iraq Syria Israel Afghanistan Singapore Zealand Tasmania Crete
    Alaska Arizona California Colorado Florida Hawaii Illinois Iowa Kansas Michigan Ohio Oregon
    Texas Utah York Angeles Vegas Boston Chicago Detroit Seattle Denver Dallas Houston Miami Atlanta
    Philadelphia Hollywood Columbia Toronto Vancouver London Manchester Leeds Glasgow Edinburgh
    Dublin Paris Berlin Madrid Barcelona Lisbon Rome Turin Amsterdam Rotterdam Tokyo Beijing Delhi
    Mumbai Nairobi Lagos Dubai Perth Halifax Melbourne Harvard Yale Oxford Cambridge
    Google Facebook Instagram Twitter Reddit TikTok YouTube Snapchat WhatsApp LinkedIn Netflix
    Spotify Uber Lyft Airbnb Venmo PayPal Microsoft Walmart Costco Tesco Ikea Starbucks McDonald
    McDonalds Disney Disneyland Nike Toyota Honda Tesla Xbox PlayStation Nintendo Lego Minecraft
    Fortnite Gatorade Pepsi Jacuzzi Medicare Medicaid Wi Fi WiFi PhD Waitstaff Dr Mx Jr Sr
""")
