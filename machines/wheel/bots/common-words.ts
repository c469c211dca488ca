/** Everyday English, roughly commonest first. It is a general list, made apart from any puzzles. */
const WORDS = `
the of and a to in is you that it he was for on are as with his they I at be this have from or one
had by but not what all were we when your can said there use an each which she do how their if will
up other about out many then them these so some her would make like him into time has look two more
write go see number no way could people my than first water been call who its now find long down day
did get come made may part over new sound take only little work know place year live me back give
most very after thing our just name good man think say great where help through much before line
right too mean old any same tell boy follow came want show also around form three small set put end
does another well large must big even such because turn here why ask went men read need land home us
move try kind hand picture again change off play spell air away animal house point page letter mother
answer found study still learn should world high every near add food between own below country plant
last school father keep tree never start city earth eye light thought head under story saw left don't
few while along might close something seem next hard open example begin life always those both paper
together got group often run until children side feet car mile night walk white sea began grow took
river four carry state once book hear stop without second later miss idea enough eat face watch far
really almost let above girl sometimes mountain cut young talk soon list song being leave family it's
body music color stand sun question fish area mark dog horse birds problem complete room knew since
ever piece told friends easy heard order red door sure become top ship across today during short
better best low hours black happened whole measure remember early waves reached listen wind rock space
covered fast several hold toward five step morning passed true hundred against pattern table north
slowly money map farm pulled draw voice seen cold cried plan notice south sing war ground fall king
town I'll unit figure certain field travel wood fire upon done road half ten fly gave box finally wait
correct quickly person became shown minutes strong stars front feel fact inches street decided contain
course surface produce building ocean class note nothing rest carefully inside wheels stay green known
island week less machine base ago stood plane system behind ran round boat game force brought warm
common bring explain dry though language shape deep yes clear yet government filled heat full hot check
object am rule among power cannot able six size dark ball material special heavy fine pair circle built
can't matter square perhaps bill felt suddenly test direction center ready anything general energy
subject moon region return believe dance members picked simple paint mind love cause rain exercise eggs
train blue wish drop window difference distance heart sit summer wall forest probably legs sat main
winter wide written length reason kept interest arms brother race present beautiful store job edge past
sign record finished wild happy beside gone sky glass million west lay weather root meet third months
raised soft clothes flowers teacher held drive cross speak solve appear metal son either ice sleep
village result jumped snow ride care floor hill pushed baby buy century outside everything tall already
instead soil bed copy free hope spring case laughed nation quite type bright lead everyone method lake
iron within hair age amount scale pounds broken moment tiny possible gold milk quiet natural lot stone
act build middle speed count cat someone sail rolled bear wonder smiled angle killed melody bottom trip
hole poor let's fight surprise French died beat exactly remain dress fingers row least catch climbed
wrote shouted else plains gas burning design joined foot law ears grass you're grew skin valley cents
key president brown trouble cool cloud lost sent wear bad save engine alone drawing east pay single
touch information express mouth yard equal control practice report straight rise stick party seeds
woman coast bank period wire choose clean visit bit whose received garden please strange caught fell
team captain direct ring serve child desert increase history cost maybe business separate break uncle
hunting flow lady students human art feeling supply corner electric insects crops tone hit sand doctor
provide won't cook bones tail board modern mine fit addition belong safe soldiers guess silent trade
rather compare crowd poem enjoy elements except expect flat seven interesting sense string blow famous
value wings movement pole exciting branches thick blood lie spot bell fun loud consider thin position
fruit tied rich dollars send sight chief stream planets rhythm eight science major observe tube weight
meat lifted process army hat property swim terms current park sell shoulder industry wash block spread
cattle wife sharp company radio we'll action capital factories settled yellow isn't southern truck fair
printed ahead chance born level triangle column church sister oxygen agreed opposite wrong chart pretty
fresh shop shoes nose afraid dead sugar office huge gun similar score forward experience rose allow
fear workers women bought led march northern create difficult match win doesn't steel total deal
evening rope cotton apple details entire corn smell tools cows track arrived seat effect view late
making taking going getting having playing looking reading walking running working singing dancing
cooking writing watching riding flying sitting eating drinking sleeping swimming shopping fishing
friend bird star flower egg shoe wheel wave leaf leaves hour minute month days years words things
coffee tea bread butter cheese cake pie cream soup salad rice beans chicken potato tomato orange lemon
chocolate candy cookie cookies juice honey salt pepper sauce sandwich pizza breakfast lunch dinner
sweet sour fried baked frozen golden silver purple pink gray lucky funny busy lazy brave gentle proud
kitchen chair desk lamp clock mirror pillow blanket towel basket bottle cup bowl plate spoon fork knife
bag coat shirt pants boots socks gloves pocket button camera phone computer television movie ticket
beach bridge castle library market museum station airport hotel hospital theater restaurant tower
lion tiger monkey rabbit mouse duck sheep pig goat frog snake whale wolf fox owl bee deer turtle
birthday holiday wedding weekend vacation gift card prize secret magic dream smile laugh luck joy peace
piano guitar drum band concert football baseball tennis soccer golf bicycle bus rocket pilot driver
farmer nurse artist writer singer player queen prince neighbor parent twin storm thunder rainbow sunset
shadow path trail camp tent pool pond cave roof gate fence stairs nine twelve twenty thousand double
perfect favorite national local public private grand royal super extra final slow quick soft smooth
`;

export const COMMON_WORDS: readonly string[] = [
  ...new Set(WORDS.toUpperCase().trim().split(/\s+/)),
];
