export const STYLE = `
:root { color-scheme: light dark; --page: #f6f8fa; --card: #fff; --ink: #1f2328; --soft: #59636e; --line: #d1d9e0;
  --ok: #1a7f37; --warn: #9a6700; --alert: #cf222e; --bar: #0969da }
@media (prefers-color-scheme: dark) { :root { --page: #0d1117; --card: #151b23; --ink: #f0f6fc; --soft: #9198a1;
  --line: #3d444d; --ok: #3fb950; --warn: #d29922; --alert: #ff7b72; --bar: #4493f8 } }
* { box-sizing: border-box }
body { margin: 0 auto; padding: 1rem; max-width: 62rem; background: var(--page); color: var(--ink);
  font: 1rem/1.45 system-ui, sans-serif; overflow-wrap: anywhere }
header { display: flex; flex-wrap: wrap; align-items: center; gap: .25rem 1rem }
body > header p { flex-basis: 100% }
main header { justify-content: space-between; align-items: baseline; row-gap: 0 }
h1 { margin: .5rem 0; font-size: 1.75rem; line-height: 1.2 }
.verdict { color: var(--level, var(--soft)) }
.repository { font-size: 1.1rem; font-weight: 400 }
a { color: var(--bar) }
.links { display: flex; flex-wrap: wrap; gap: 0 1.25rem; margin: 0; font-size: .875rem }
.links a, summary { padding: .4rem 0 }
h2 { margin: 2rem 0 .5rem; font-size: 1.1rem }
h3, p, ul, figure, dd { margin: .25rem 0 }
h3 { font-size: 1rem }
ul { padding-left: 1.25rem }
code { font-size: .85em; background: var(--page); border-radius: 4px; padding: .1em .3em }
pre { margin: 0 0 .5rem; padding: .5rem; font-size: .85rem; white-space: break-spaces; background: var(--page);
  border: 1px solid var(--line); border-radius: 4px; -webkit-user-select: all; user-select: all }
input { position: absolute; opacity: 0; pointer-events: none }
input:focus + pre { outline: 2px solid var(--bar); background: Highlight; color: HighlightText }
li, h3, article p { white-space: pre-wrap }
.soft, dt, .axis, figcaption span { color: var(--soft); font-size: .875rem }
.axis { font-size: .75rem }
.card { margin: 0 0 .5rem; padding: .75rem 1rem; background: var(--card); border: 1px solid var(--line); border-radius: 8px }
.ok { --level: var(--ok) } .warn { --level: var(--warn) } .alert, .error { --level: var(--alert) }
article.card { border-left: 4px solid var(--level, var(--line)) }
.level { color: var(--level); font-size: .75rem; font-weight: 700; text-transform: uppercase; margin-right: .4em }
.grid { display: grid; align-items: start; gap: 0 .5rem; grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr)) }
.grid figcaption { display: grid }
.jobs { padding-block: 0 }
.jobs section { padding: .5rem 0 }
.jobs section + section { border-top: 1px solid var(--line) }
dl { margin: 0; font-size: .875rem }
dl div { display: grid; grid-template-columns: 7.5rem 1fr; align-items: baseline }
@media (min-width: 48rem) {
  dl { display: grid; grid-template-columns: 3fr 4fr 3fr; gap: 1rem }
  dl div { display: block }
}
figcaption, .axis { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline; gap: 0 1rem }
.bars { display: flex; align-items: end; gap: 2px; height: 5rem; margin-top: .5rem; border-bottom: 1px solid var(--line) }
.bars > * { flex: 1 }
.bars i { min-height: 3px; background: var(--bar); border-radius: 2px 2px 0 0 }
.stack { display: flex; gap: 2px; height: .9rem; margin: .25rem 0 .75rem }
.stack i { border-radius: 2px; min-width: 2px }
.meter { height: .6rem; background: var(--line); border-radius: 2px }
.meter i { display: block; height: 100%; background: var(--level); border-radius: 2px }
.key { display: inline-block }
.key:not(:last-child) { margin-right: .75rem }
.key i { display: inline-block; width: .65rem; height: .65rem; margin-right: .3rem; border-radius: 2px }
.c0 { background: #e69f00 } .c1 { background: #56b4e9 } .c2 { background: #009e73 }
.c3 { background: #cc79a7 } .c4 { background: #0072b2 } .c5 { background: #d55e00 }
summary { cursor: pointer }
.passing { margin-top: 2rem }
figure details, .jobs details { font-size: .875rem }
.runs a { display: inline-block; padding: .25rem 0 }
.shape { color: var(--level, var(--soft)) }
.strip { display: grid; grid-template-columns: repeat(auto-fill, minmax(1.6rem, 1fr)); gap: 2px; margin: .25rem 0;
  padding: 0; list-style: none }
.strip.counted { grid-template-columns: repeat(auto-fill, minmax(3.2rem, 1fr)) }
.strip li > * { display: grid; height: 100%; align-content: start; padding: .15rem 0; text-align: center; line-height: 1.15;
  text-decoration: none; color: var(--soft); background: var(--page); border: 1px solid var(--line); border-radius: 4px }
.strip small { font-size: .7rem; white-space: nowrap }
.strip li > :has(.alert) { border-color: var(--alert) }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th { text-align: left; font-weight: 400 } td { text-align: right }
tr + tr { border-top: 1px solid var(--line) }
`;
