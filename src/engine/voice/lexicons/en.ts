import type { Lexicon } from './types.ts'

const articles = 'the a an my your our their its'
const determiners = `${articles} this that these those his her some any each every another`
const subjects = `i we he she they i'm i've i'll i'd we're we've we'll we'd you're you've you'll you'd he's she's they're they've
  they'll it's it'll that's there's here's what's let's`
const prepositions = 'of to for with from at into onto about as between during within without than towards under'
const particles = 'in on by over through'
const modals = 'can could should would will might may must shall'
const copulas = "is are was were be been it's that's i'm we're they're you're"
const questionWords = "what when where which who whom whose why how what's"
const subordinators = 'if when while although though since unless whether where before after until once make_sure'
const conjunctions = `${subordinators} and but so or because then also now well yeah okay`
const negations = `no not never none nor neither nothing cannot don't doesn't didn't can't won't isn't aren't wasn't weren't shouldn't
  wouldn't couldn't haven't hasn't hadn't mustn't dont doesnt didnt cant wont isnt without`
const plainVerbs = `add adjust analyze apply avoid bump change check clean compare configure convert copy create delete deploy describe
  disable drop edit enable ensure explain extract figure find fix generate get give help implement improve include insert install
  investigate keep let look make merge migrate move open optimize print pull push put read rebase refactor remove rename replace restart
  revert rewrite run save send set show simplify split start stop summarize switch take tell translate turn update upgrade use verify
  wrap write`
const commands = `${plainVerbs} build commit debug document format go list return review search sort test`
const requests = 'can_you could_you would_you will_you can_we could_we'
const numbers = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen
  nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion half dozen`
/** Openings that do not follow "like" in the sense of "as" ("like I said", "like we did"). */
const clauseOpenings = `${requests} i'm it's that's there's we're they're you're i_don't i_want i_think i_just i_was i_need it_was it_didn't
  it_doesn't we_need we_should why how basically`
const resembling = 'look looks looked looking seem seems feel feels felt sound sounds something anything things stuff more much'

export const en: Lexicon = {
  hesitations: 'um uh uhm er erm hm ah mm',
  notHesitations: 'err uh_oh uh_huh uh_uh_no ah_ha mm_hmm er_diagram er_diagrams er_model er_suffix in_er with_er mm_dd yyyy_mm dd_mm hh_mm',
  units: `um mm ah hm nm cm mah micron microns micrometer micrometers micrometre micrometres millimeter millimeters millimetre
    millimetres nanometers nanometres yyyy dd hh ss inches unit units thickness wavelength diameter`,
  numberLabels: 'port line version step issue ticket page row column node python status error code number this that which the',

  fillers: [
    { phrases: 'you_know', from: 'balanced', left: 'clause', right: 'pause', tag: true, notAfter: subordinators },
    {
      phrases: 'you_know',
      from: 'balanced',
      left: { words: `${articles} to for with just should could it's that's like kind_of sort_of` },
      notBefore: `${questionWords} that if whether about it this them`,
    },
    {
      phrases: 'you_know',
      from: 'balanced',
      left: 'pause',
      right: { words: `${clauseOpenings} like let's maybe just` },
      notBefore: questionWords,
      notAfter: `${subordinators} do did don't as`,
    },
    {
      phrases: 'like',
      from: 'balanced',
      left: 'clause',
      right: 'pause',
      listable: true,
      notAfter: `${resembling} ${subordinators} or`,
      notBefore: `${numbers} a_hundred a_thousand a_million`,
      notNear: 'operator operators keyword sql ilike dislike unlike subscribe retweet',
    },
    { phrases: 'like', from: 'balanced', left: { words: `${requests} to should gonna wanna let's maybe` }, right: { words: commands } },
    { phrases: 'like', from: 'balanced', left: { words: copulas }, right: { words: 'really super totally completely very way kinda' } },
    { phrases: 'like', from: 'balanced', left: { words: 'sort_of kind_of' }, right: { words: commands } },
    { phrases: 'like', from: 'balanced', left: 'sentence', right: { words: clauseOpenings } },
    { phrases: 'like', from: 'balanced', left: { words: 'so and but because' }, right: { words: clauseOpenings } },
    { phrases: 'basically', from: 'balanced', left: 'sentence', right: { words: subjects } },
    { phrases: 'like', from: 'balanced', left: { words: 'sort_of kind_of' }, right: 'pause' },
    { phrases: 'i_mean', from: 'balanced', left: 'text', right: 'pause' },
    { phrases: 'i_mean', from: 'balanced', left: { words: 'and but so because yeah well' }, right: 'pause' },
    { phrases: 'i_mean', from: 'balanced', left: 'sentence', right: { words: subjects }, corrects: true },
    { phrases: 'okay_so ok_so alright_so all_right_so so_basically so_yeah', from: 'balanced', left: 'text', notBefore: 'that far long' },
    { phrases: 'well', from: 'balanced', left: 'text', right: 'comma' },
    { phrases: "basically let's_see let_me_think how_do_i_put_this", from: 'balanced', left: 'pause', right: 'pause' },
    { phrases: 'you_know_what_i_mean if_you_know_what_i_mean', from: 'balanced', left: 'pause', right: 'pause', tag: true },

    { phrases: 'well so anyway anyways so_yeah', from: 'aggressive', left: 'sentence', right: 'pause' },
    {
      phrases: 'to_be_honest to_be_fair to_be_frank honestly frankly i_guess i_suppose obviously essentially at_the_end_of_the_day',
      from: 'aggressive',
      left: 'clause',
      right: 'pause',
    },
    { phrases: 'to_be_honest honestly i_guess', from: 'aggressive', left: 'clause', right: { words: `${subjects} ${determiners} it` } },
    { phrases: 'actually literally', from: 'aggressive', left: 'text' },
    { phrases: 'basically', from: 'aggressive', notAfter: negations },
    { phrases: 'kind_of sort_of kinda sorta', from: 'aggressive', left: { words: `${copulas} i we it just` } },
    { phrases: 'or_whatever and_stuff or_something', from: 'aggressive', right: 'pause' },
  ],

  politeness: [
    { phrases: 'please kindly', from: 'balanced', left: 'clause', right: { words: `${commands} ${requests} don't do_not also just` } },
    { phrases: 'please kindly', from: 'balanced', left: { words: requests } },
    {
      phrases: 'please',
      from: 'balanced',
      left: 'sentence',
      notBefore: `${determiners} ${prepositions} ${copulas} should and or wait enter log sign select choose contact confirm try_again`,
    },
    { phrases: 'please', from: 'balanced', left: { words: 'it this them for_me' }, right: { words: 'and then' } },
    { phrases: 'please', from: 'balanced', left: 'pause', right: 'pause', listable: true },
    {
      phrases: `thanks thank_you thanks_a_lot thanks_so_much thank_you_so_much thank_you_very_much thanks_in_advance many_thanks
        thank_you_in_advance i_appreciate_it i'd_appreciate_it much_appreciated if_you_don't_mind if_you_wouldn't_mind
        sorry_to_bother_you`,
      from: 'balanced',
      left: 'pause',
      right: 'pause',
      listable: true,
      notAfter: 'no',
    },
    {
      phrases: 'please thanks thank_you thanks_a_lot thank_you_so_much thank_you_very_much',
      from: 'balanced',
      right: 'text',
      notAfter: `${determiners} ${prepositions} ${copulas} ${commands} ${negations} and or you they we yes many`,
      notNear: 'with to as',
    },
    { phrases: 'i_was_wondering_if_you_could it_would_be_great_if_you_could', from: 'aggressive', left: 'sentence' },
  ],

  naming: 'word words letters string token variable called named spelled suffix prefix keyword literal says strip',
  titles: 'mr mrs dr prof',
  wording: `say says saying reads label labelled labeled caption wording phrase phrases filler fillers placeholder toast tooltip banner
    greeting verbatim reply replies respond text message title display displays returns prints outputs shows sends`,
  numbers,
  negations,
  conjunctions,
  subordinators,
  coordinators: 'and or',
  dangling: `${articles} ${subjects} of to for with from at into and but or because if very just can_you could_you should is are was`,
  functionWords: `${determiners} ${subjects} ${prepositions} ${particles} ${modals} ${copulas} ${questionWords} ${conjunctions}
    you it me us them him there do does did have has had just many much kind type year`,
  determiners,
  articles,
  demonstratives: 'this these those',
  pronouns: 'it you',
  prepositions: `${prepositions} ${particles}`,
  predicates: `${modals} is are was were has have had do does did isn't aren't wasn't weren't doesn't don't didn't won't can't needs looks seems
    keeps fails works gets`,
  commands,
  requestOpeners: `${requests} ${modals} to please just we let's`,

  stutters: `${articles} ${subjects} of from at into and but because if when where which who how why what are were could should would
    might some just than during returns throws crashes takes gets seems keeps contains`,
  openingStutters: `${plainVerbs} it you that this these those there do does did can will so then now maybe please don't his`,
  particles: 'in on to for with about as by have is was',
  takesParticle: `log logs logged logging sign signs signed check checked opt opted plug plugged fill filled built turn turned switch
    switched it them that this is are go goes going move work working depends rely focus later connect connects talk talks
    set point points look looking wait waiting ask asked used deal start come comes came zoom kick kicks pass passed think care thing`,
  boundCharacters: '',
  doublingVerbs: '',
  distributives: '',
  deliberate: `very really blah yada press click tap hit tab enter escape backspace next up down left right dot slash dash plus minus equals
    colon underscore star space newline pipe ampersand again`,

  corrections: {
    strong: `no_wait wait_no or_rather scratch_that strike_that or_make_that i_meant_to_say let_me_rephrase never_mind oh_no or_no oh_wait
      or_wait or_i_mean no_tell_me sorry_tell_me wait_tell_me actually_tell_me rather_tell_me no_let_me_ask
      or_better_yet disregard_that`,
    weak: 'no nope sorry oops whoops i_meant excuse_me',
    faint: 'i_mean rather wait make_that instead actually',
    padding: 'or oh',
    notAfter: `${copulas} ${articles} has have had say says said answer answers yes returns return with i we you would i'd to`,
    idioms: `wait_for wait_until wait_on wait_time wait_between instead_of rather_than sorry_for sorry_about sorry_to no_longer no_one
      no_more no_matter`,
    remarks: `wrong typo forget cancel nevermind hold hang skip ignore leave undo try maybe probably perhaps better first both yes sure
      right fine good bad nothing everything something please thanks only still already rollback`,
    backReferences: 'one ones it them that those same other also too than both',
    questionWords,
    alternatives: [
      'monday tuesday wednesday thursday friday saturday sunday',
      'january february march april june july august september october november december',
      'today tomorrow yesterday tonight',
      'red green blue yellow orange purple black white grey gray',
      'north south east west',
      'northern southern eastern western',
      'top bottom',
      'ascending descending',
      'staging production development',
      'seconds minutes hours days weeks months years milliseconds',
      'before after',
      'true false',
    ],
  },
}
