#import "style.typ": *
#show: sheet

#let (gutter, inset) = (2.4 * u, 2.2 * u)
#let (gap, plus, parting) = (0.8 * u, 4 * u, 2.6 * u)
#let (narrowest, widest) = (11.5 * u, 17.5 * u)

// Cards under a bracket that says what they are.
#let labelled(inner, cards, label, colour, size, dash) = {
  let width = calc.min(cards.len() * (size + gap) - gap, inner)
  let per-row = calc.floor((inner + gap) / (size + gap) + 0.001)
  let stroke = if dash == none { 0.5 * u + colour } else { 0.2 * u + grey }
  let rows = grid(columns: calc.min(cards.len(), per-row), gutter: gap, ..cards.map(n => card(n, size, stroke: stroke)))
  if label == none { return rows }
  let words = fitted(bold(label, size: 2.7 * u, fill: if dash == none { white } else { colour }), width - u)
  let band = box(
    width: width,
    height: 3.8 * u,
    radius: 0.6 * u,
    fill: if dash == none { colour },
    stroke: if dash != none { (paint: colour, thickness: 0.25 * u, dash: dash) },
    align(center + horizon, words),
  )
  stack(spacing: 0.7 * u, band, rows)
}

#let hand(yaku, inner) = {
  let (all, one, weak) = (yaku.all_of, yaku.one_of, yaku.weakness)
  let joined = all.len() > 0 and one.len() > 0
  // The labelled cards are smaller, to make room for their label.
  let fitting(large, small, spaces) = (inner - spaces - (large + small) * gap) / calc.max(large + 0.8 * small, 1)
  let in-one-row = fitting(all.len(), one.len() + weak.len(), parting + if joined { plus } else { 0pt })
  let without-choice = fitting(all.len(), weak.len(), parting)
  let size = calc.min(widest, calc.max(in-one-row, narrowest))
  let needed = if all.len() > 0 { labelled(inner, all, none, sumi, size, "solid") }
  let choice = if one.len() > 0 { labelled(inner, one, data.words.one-of, indigo, size * 0.8, "densely-dashed") }
  let danger = if weak.len() > 0 { labelled(inner, weak, data.words.weakness, vermilion, size * 0.8, none) }
  let sign = if joined { box(width: plus, height: size * 1.1, align(center + horizon, bold("+", size: 4.4 * u))) }
  let row(..parts) = grid(columns: parts.pos().slice(1).map(_ => auto) + (1fr,), align: bottom, ..parts.pos().slice(0, -1), align(right, parts.pos().last()))
  let rows = if in-one-row >= size {
    (pad(top: (widest - size) * 88 / 63, row(needed, sign, choice, danger)),)
  } else if without-choice >= size {
    (row(needed, danger), choice)
  } else { (needed, choice, danger) }
  if all.len() + one.len() + weak.len() == 0 { rows = () }
  let said(words, lead, colour) = if words.len() > 0 { block(width: inner, breaking(text(size: 3.6 * u, fill: colour, lead + prose(words)))) }
  let patterns = (said(yaku.pattern, none, sumi), said(yaku.weakness_pattern, bold(data.words.weakness + " "), vermilion))
  stack(spacing: 1.4 * u, ..(rows + patterns).filter(part => part != none))
}

#let title(yaku, inner) = context {
  let points = mincho(yaku.points, size: 7 * u, fill: indigo) + text(size: 2.7 * u, fill: grey, " " + data.words.points)
  let room = inner - measure(points).width - 4 * u
  let name = mincho(yaku.name.join(), size: if data.lang == "ja" { 6.4 * u } else { 5.6 * u })
  let named = if measure(name).width < 1.7 * room { fitted(name, room) } else {
    breaking(mincho(prose(yaku.name), size: 3.4 * u))
  }
  let aside = block(height: 2.4 * u, fitted(text(size: 2.6 * u, fill: grey, yaku.aside), room))
  grid(columns: (room, 1fr), align: (left + bottom, right + bottom), stack(spacing: 1 * u, aside, named), points)
}

#let heading = {
  grid(
    columns: (auto, 1fr),
    gutter: 8 * u,
    align: (bottom, bottom + right),
    [#mincho(data.title, size: 14 * u, fill: indigo, tracking: if data.lang == "ja" { 0.1em } else { 0em }) #h(3 * u) #mincho(data.game, size: 6 * u)],
    text(size: 3.3 * u, data.key.map(prose).join(linebreak())),
  )
  v(2.6 * u, weak: true)
  double-rule
}

#set page(footer: context if counter(page).final().first() > 1 and not data.preview {
  align(right, text(size: 2.7 * u, fill: grey, [#data.title #counter(page).display("1 / 1", both: true)]))
}, footer-descent: 2 * u)

// Entries side by side, enlarged by `zoom` to the width of the page.
#let row(entries, across, zoom, least: 0pt) = {
  let width = body-width / zoom
  let inner = (width - (across - 1) * gutter) / across - 2 * inset
  let entry(yaku) = grid.cell(inset: inset, fill: washi, stroke: 0.2 * u + gold, align: horizon, stack(spacing: 2.2 * u, title(yaku, inner), hand(yaku, inner)))
  // An empty column gives the row its least height.
  let strut = grid.cell(x: across, y: 0, block(height: least / zoom))
  let cells = grid(columns: (1fr,) * across + (0pt,), column-gutter: (gutter,) * (across - 1) + (0pt,), strut, ..entries.map(entry))
  if zoom == 1 { cells } else { scale(zoom * 100%, reflow: true, block(width: width, cells)) }
}

// The largest setting at which all the entries share one page, and the heights that fill it.
#let filling(room) = {
  let settings = ((1, 3), (1, 2.4), (1, 1.9), (1, 1.6), (2, 1.5), (2, 1.3), (2, 1.15), (2, 1.03), (3, 1), (3, 0.94), (3, 0.87), (3, 0.8))
  for (across, zoom) in settings {
    let rows = data.yaku.chunks(across)
    let room = room - rows.len() * gutter * zoom
    // No row is lower than this, which spares measuring most settings.
    if rows.len() * zoom * (14 * u + widest * 88 / 63) > room { continue }
    let heights = rows.map(entries => measure(row(entries, across, zoom), width: body-width).height)
    let spare = (room - heights.sum()) / rows.len()
    if spare >= 0pt { return (across, zoom, heights.map(height => height + calc.min(spare, height / 2))) }
  }
  (3, 1, ())
}

#heading
#context {
  let taken = measure(heading + foot(data.foot), width: body-width).height + 5 * u
  let (across, zoom, heights) = filling(body-height - taken)
  let rows = data.yaku.chunks(across)
  if data.preview { rows = rows.slice(0, calc.min(rows.len(), 12)) }
  for (index, entries) in rows.enumerate() {
    let least = heights.at(index, default: 40 * u)
    block(breakable: false, above: gutter * zoom, below: 0pt, row(entries, across, zoom, least: least))
  }
}
#v(1fr)
#block(breakable: false, above: 3 * u, foot(data.foot))
