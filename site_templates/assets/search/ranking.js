// Mirrors indexer/ranking.py, operation for operation.

/** [entry number, score] pairs, the best first. */
function rank(query, game, limit) {
  let scores = textScores(query.ideas);
  query.phrases.forEach((phrase, index) => {
    const found = withPhrase(phrase).filter((number) => index === 0 || scores.has(number));
    scores = new Map(found.map((number) => [number, scores.get(number) ?? 0.001]));
  });
  const kept = [...scores].filter(([number]) => !game || inFamily(CARDS[number].game, game));

  const wanted = query.games.length ? query.games : game ? [game] : [];
  const factor = memoized((name) => gameFactor(name, wanted));
  const view = memoized((name) => viewOf(query.ideas, name));
  const byText = ordered(kept.map(([number, score]) => [number, score * factor(CARDS[number].game)]));
  const shortlist = byText.slice(0, TUNING.shortlist).map(([number]) => {
    const card = CARDS[number];
    const bonus = nameBonus(view(card.game), card) + TUNING.exact_title * (card.titleWords === query.titleWords);
    return [number, (scores.get(number) + bonus) * factor(card.game)];
  });
  return [...ordered(shortlist), ...byText.slice(TUNING.shortlist)].slice(0, limit);
}

function ordered(scored) {
  const rounded = scored.map(([number, score]) => [number, Math.floor(score * 1e5 + 0.5) / 1e5]);
  return rounded.sort((a, b) => b[1] - a[1] || a[0] - b[0]);
}

function gameFactor(game, wanted) {
  if (!wanted.length || wanted.includes(game)) return 1;
  return wanted.some((name) => inFamily(game, name)) ? TUNING.companion_game : TUNING.other_game;
}

function textScores(ideas) {
  const total = sum(ideas.map((idea) => idea.weight));
  const sums = new Map();
  for (const idea of ideas) {
    const best = new Map();
    for (const reading of idea.readings) {
      for (const [number, match] of matches(reading)) {
        if (holdsIn(reading, CARDS[number].game) && match[0] > (best.get(number)?.[0] ?? 0)) best.set(number, match);
      }
    }
    for (const [number, [value, covered]] of best) {
      const [strength, coverage] = sums.get(number) ?? [0, 0];
      sums.set(number, [strength + (value * idea.weight) / total, coverage + (covered * idea.weight) / total]);
    }
  }
  return new Map([...sums].map(([number, [value, covered]]) => [number, value + TUNING.coverage * covered * covered]));
}

function matches(reading) {
  const found = new Map();
  for (const [candidates, share] of reading.parts) {
    const best = new Map();
    for (const [term, confidence] of candidates) {
      for (const [number, weight] of postings(term)) {
        if (confidence * weight > (best.get(number)?.[0] ?? 0)) best.set(number, [confidence * weight, confidence]);
      }
    }
    for (const [number, [value, confidence]] of best) {
      const earlier = found.get(number) ?? [0, 0];
      found.set(number, [earlier[0] + (share * value) / 100, earlier[1] + share * confidence]);
    }
  }
  return found;
}

function viewOf(ideas, game) {
  const seen = readIn(game, ideas);
  const confidences = new Map();
  for (const [candidates] of seen.flatMap(([, readings]) => readings.flat())) {
    for (const [term, confidence] of candidates) confidences.set(term, Math.max(confidence, confidences.get(term) ?? 0));
  }
  return { ideas: seen, confidences, total: sum(ideas.map((idea) => idea.weight)) };
}

function nameBonus(view, card) {
  let best = 0;
  card.names.forEach((name, index) => {
    const named = name.split(" ");
    const said = sum(named.map((term) => view.confidences.get(term) ?? 0)) / named.length;
    const ceiling = (index ? TUNING.alias : TUNING.title) * said * said;
    if (ceiling <= best) return;
    const share = worth(view.ideas, named) / view.total;
    best = Math.max(best, ceiling * share * Math.sqrt(share));
  });
  return best;
}

/** The weight of the ideas that these terms show. */
function worth(ideas, named) {
  const share = (parts) => sum(parts.filter(([found]) => named.some((term) => found.has(term))).map((part) => part[1]));
  return sum(ideas.map(([weight, readings]) => weight * Math.max(0, ...readings.map(share))));
}
