// Mirrors indexer/query.py, which explains it.

const PHRASE = new RegExp(LANGUAGE.phrase, "gu");
const STATS = new RegExp(LANGUAGE.stats[0]);

function readQuery(text) {
  const words = analyse(text);
  const phrases = [...text.matchAll(PHRASE)].map((match) => foldedWords(match[1])).filter((phrase) => phrase.length);
  if (words.length && !phrases.length && words.every((word) => word.stop)) words.at(-1).stop = false;

  const typed = [];
  const isGuess = (item) => item.mended || !item.candidates.size;
  for (const word of words) {
    typed.push(spell(word, word === words.at(-1) && !phrases.length, typed.filter(isGuess).length < TUNING.most_mended));
  }

  const content = typed.filter((item) => !item.word.stop);
  const games = content.map(namedGame).filter(Boolean);
  const naming = games.length === content.length ? [] : content.filter(namedGame);
  const lost = content.some((item) => !item.candidates.size) && content.every(isGuess);
  const subject = (items) => items.filter((item) => !naming.includes(item));
  return {
    ideas: lost ? [] : readIdeas(subject(typed)),
    phrases,
    games,
    titleWords: subject(content).map((item) => singular(item.word.folded)).join(" "),
    suggestion: suggest(text, typed),
  };
}

const holdsIn = (reading, game) => !reading.game || inFamily(game, reading.game);

function readIn(game, ideas) {
  return ideas.map((idea) => [idea.weight, idea.readings.filter((each) => holdsIn(each, game)).map((each) => each.parts)]);
}

function namedGame(item) {
  const word = item.mended || item.word.folded;
  return DATA.games.includes(word) ? word : "";
}

function spell(word, last, mayMend) {
  if (word.stop || !/^\p{L}+$/u.test(word.folded)) return { word, candidates: new Map([[word.term, 1]]), mended: "" };
  const known = KNOWN_WORDS.has(word.folded);
  const candidates = new Map();
  const offer = (term, confidence) => candidates.has(term) || candidates.set(term, confidence);
  if (known || rarity(word.term) || synonyms(word.term).length) offer(word.term, known ? 1 : TUNING.inflection);
  if (last || (!known && word.folded.length >= 3)) {
    for (const spelling of completions(word.folded)) offer(termOf(spelling), known ? TUNING.longer_word : TUNING.completion);
  }
  if (known || !mayMend) return { word, candidates, mended: "" };

  const understood = candidates.size > 0;
  const found = corrections(word.folded);
  found.forEach((spelling, rank) => offer(termOf(spelling), rank || understood ? TUNING.other_correction : TUNING.correction));
  const closest = understood ? null : (found[0] ?? nearest(word.folded));
  return { word, candidates, mended: closest?.written ?? "" };
}

function suggest(text, typed) {
  let mended = text;
  for (const item of [...typed].reverse()) {
    if (item.mended) mended = mended.slice(0, item.word.start) + item.mended + mended.slice(item.word.end);
  }
  return mended === text ? null : mended;
}

function readIdeas(typed) {
  const ideas = new Map();
  for (let start = 0; start < typed.length; ) {
    const [length, meanings] = longestSynonyms(typed, start);
    const span = typed.slice(start, start + length).filter((item) => !item.word.stop);
    start += length;
    if (!span.length) continue;
    const options = [["", span.map((item) => item.candidates)], ...meanings];
    if (STATS.test(span[0].word.folded)) {
      options.push(["magic", terms(LANGUAGE.stats[1]).map((term) => new Map([[term, TUNING.stats]]))]);
    }
    const idea = makeIdea(options, span.length === 1 && /^[0-9]/.test(span[0].word.term));
    const identity = JSON.stringify(idea, (_, value) => (value instanceof Map ? [...value].sort() : value));
    if (idea && ideas.size < TUNING.most_ideas) ideas.set(identity, idea);
  }
  return [...ideas.values()];
}

function longestSynonyms(typed, start) {
  let longest = 1;
  let meanings = [];
  for (const first of typed[start].candidates.keys()) {
    for (const [variant, game, meaning] of synonyms(first)) {
      const spoken = variant.split(" ");
      const span = typed.slice(start, start + spoken.length);
      if (span.length < spoken.length || spoken.length < longest) continue;
      const confidence = Math.min(...span.map((item, index) => item.candidates.get(spoken[index]) ?? 0));
      if (confidence < TUNING.other_correction) continue;
      if (spoken.length > longest) [longest, meanings] = [spoken.length, []];
      meanings.push([game, meaning.split(" ").map((term) => new Map([[term, confidence * TUNING.synonym]]))]);
    }
  }
  return [longest, meanings];
}

function makeIdea(options, numeric) {
  const readings = [];
  const weights = [];
  for (const [game, parts] of options) {
    const known = parts.map((candidates) => [...candidates.keys()].map(rarity).find(Boolean) ?? 0);
    if (!known.some(Boolean)) continue;
    const rarities = known.map((value) => value || Math.max(...known));
    const total = sum(rarities);
    readings.push({ parts: parts.map((part, index) => [part, rarities[index] / total]), game });
    weights.push(total);
  }
  return readings.length ? { readings, weight: Math.min(...weights, numeric ? TUNING.figure : Infinity) } : null;
}
