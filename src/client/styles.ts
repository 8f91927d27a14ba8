// Colours are the host's variables, so light and dark follow the page.
const color = (name: string): string => `var(--dsw-alias-${name})`

const LINE = `1px solid ${color('border-l2')}`
const CODE = '12px/18px var(--ds-font-family-code, monospace)'
const OURS = color('state-business-primary'), STOCK = color('label-caption'), WARN = color('state-warn-primary')

const SHARED = `
:where(.winnow-tab, .winnow-card, .winnow-fields) :where(h3, h4, p, dl, dd, ul, pre) { margin: 0; padding: 0; list-style: none }
:where(.winnow-tab, .winnow-card, .winnow-fields) :where(button) { border: 0; padding: 0; background: none; font: inherit;
  color: inherit; text-align: left; cursor: pointer }
:where(.winnow-tab, .winnow-card, .winnow-fields) :focus-visible { outline: 2px solid ${color('brand-primary')}; outline-offset: -2px }
.winnow-note, .winnow-error, .winnow-link { font-size: 12px; line-height: 18px; color: ${color('label-tertiary')} }
.winnow-error { color: ${color('state-error-primary')} }
.winnow-link { color: ${color('label-secondary')}; white-space: nowrap; outline-offset: 2px }
.winnow-link:hover:enabled { color: ${color('label-primary')} }
.winnow-link:disabled { opacity: .4; cursor: default }
.winnow-chevron { flex: none; color: ${color('label-tertiary')}; transition: transform .16s }
[aria-expanded=true] > .winnow-chevron { transform: rotate(180deg) }`

const TAB = `
.winnow-tab { container-type: inline-size; box-sizing: border-box; width: 100%; max-width: 1040px; margin: 0 auto; padding: 20px 32px 32px;
  display: flex; flex-direction: column; gap: 24px; font-size: 13px; line-height: 20px; color: ${color('label-primary')};
  font-variant-numeric: tabular-nums }
.winnow-tab section { display: flex; flex-direction: column; gap: 10px; min-width: 0 }
.winnow-tab h3 { font-size: 14px; font-weight: 600 }
.winnow-figures { display: grid; grid-template-columns: repeat(4, 1fr); gap: 12px }
.winnow-figures > div { border: ${LINE}; border-radius: 12px; padding: 12px 16px }
.winnow-figures dt { color: ${color('label-secondary')} }
.winnow-figures dt + dd { font-size: 22px; line-height: 32px; font-weight: 600 }
.winnow-pair { display: grid; grid-template-columns: 2fr 1fr; gap: 24px 48px }
.winnow-kinds { display: grid; grid-template-columns: auto 1fr auto; gap: 4px 16px; align-items: center }
.winnow-kinds dt { color: ${color('label-secondary')} }
.winnow-kinds dd { text-align: right }
.winnow-bar { height: 8px; min-width: 2px; border-radius: 4px; background: ${OURS} }
.winnow-bar[data-cost=true] { background: ${WARN} }
.winnow-focus { display: flex; flex-wrap: wrap; gap: 6px }
.winnow-focus li { padding: 2px 8px; border-radius: 6px; background: ${color('markdown-inline-code')}; font: ${CODE}; overflow-wrap: anywhere }`

const CHART = `
.winnow-heading { display: flex; flex-wrap: wrap; gap: 4px 16px; align-items: center }
.winnow-heading h3 { flex: 1 0 auto }
.winnow-tab [data-series=ours] { --series: ${OURS} }
.winnow-tab [data-series=stock] { --series: ${STOCK} }
.winnow-tab [data-series=checkpoint] { --series: ${WARN} }
.winnow-key { display: flex; align-items: center; gap: 6px; font-size: 12px; color: ${color('label-secondary')} }
.winnow-key::before { content: ''; width: 16px; border-top: 2px solid var(--series) }
.winnow-key[data-series=stock]::before { border-top-style: dashed }
.winnow-key[data-series=checkpoint]::before { width: 2px; border-top-width: 12px }
.winnow-chart { position: relative; height: 170px; margin: 8px 8px 20px 44px }
.winnow-chart svg { display: block; width: 100%; height: 100%; overflow: visible }
.winnow-chart path { fill: none; stroke: var(--series); stroke-width: 2; stroke-linejoin: round; vector-effect: non-scaling-stroke }
.winnow-chart [data-series=grid] { stroke: ${color('border-l2')}; stroke-width: 1 }
.winnow-chart [data-series=area] { stroke: none; fill: ${OURS}; opacity: .1 }
.winnow-chart [data-series=stock] { stroke-dasharray: 5 4 }
.winnow-chart [data-series=checkpoint] { stroke-width: 1 }
.winnow-chart [data-series=cursor] { stroke: ${color('label-tertiary')}; stroke-width: 1 }
.winnow-x, .winnow-y { position: absolute; font-size: 11px; line-height: 16px; color: ${color('label-tertiary')} }
.winnow-x { top: calc(100% + 6px); transform: translateX(-50%) }
.winnow-y { right: calc(100% + 8px); transform: translateY(-50%) }
.winnow-tip { position: absolute; top: 0; margin: 0 8px; padding: 8px 12px; display: grid; grid-template-columns: auto auto; gap: 0 16px;
  border: ${LINE}; border-radius: 8px; background: ${color('bg-layer-3')}; font-size: 12px; white-space: nowrap; pointer-events: none }
.winnow-tip b { grid-column: span 2; font-weight: 600 }
.winnow-tip span:nth-of-type(even) { text-align: right }`

const RESULTS = `
.winnow-results { border: ${LINE}; border-radius: 12px; overflow: hidden }
.winnow-results > li + li { border-top: ${LINE} }
.winnow-row { display: flex; align-items: center; gap: 12px; box-sizing: border-box; width: 100%; padding: 8px 12px; white-space: nowrap }
.winnow-row:hover { background: ${color('interactive-bg-hover')} }
.winnow-row .winnow-note { min-width: 56px }
.winnow-row code { flex: 1; overflow: hidden; text-overflow: ellipsis; font: ${CODE} }
.winnow-pill { padding: 1px 8px; border-radius: 999px; background: ${color('bg-module-platform')}; color: ${color('label-secondary')};
  font-size: 11px; line-height: 17px }
.winnow-sizes { min-width: 120px; text-align: right; font-size: 12px; color: ${color('label-secondary')} }
.winnow-panes { display: grid; grid-template-columns: 1fr 1fr; gap: 12px; padding: 4px 12px 12px }
.winnow-pane { min-width: 0; display: flex; flex-direction: column; border-radius: 8px; background: ${color('markdown-code-block')} }
.winnow-pane header { display: flex; gap: 12px; padding: 8px 12px; font-size: 12px; color: ${color('label-tertiary')} }
.winnow-pane h4 { flex: 1; font-size: 12px; font-weight: 500; color: ${color('label-secondary')} }
.winnow-pane :is(pre, p) { padding: 0 12px 12px }
.winnow-pane pre { flex: 1 1 auto; max-height: 320px; overflow: auto; font: ${CODE}; white-space: pre-wrap; overflow-wrap: anywhere;
  tab-size: 4 }
@container (width < 680px) {
  .winnow-figures { grid-template-columns: 1fr 1fr }
  .winnow-pair, .winnow-panes { grid-template-columns: 1fr }
  .winnow-pill { display: none }
}`

const CARD = `
.winnow-card { list-style: none; border: ${LINE}; border-radius: 12px; background: ${color('bg-layer-3')};
  transition: border-color .16s, background .16s }
.winnow-card:hover, .winnow-card[data-open=true] { border-color: ${color('label-dimmed')} }
.winnow-card[data-open=true] { background: ${color('bg-layer-2')} }
.winnow-card-head { display: flex; align-items: center; gap: 12px; box-sizing: border-box; width: 100%; padding: 14px 16px; border-radius: 12px }
.winnow-card-head > span { flex: 1; display: flex; flex-direction: column; gap: 4px; font-size: 13px; line-height: 1.5;
  color: ${color('label-tertiary')} }
.winnow-card-head b { font-size: 15px; font-weight: 600; line-height: 1.4; color: ${color('label-primary')} }
.winnow-card .winnow-fields { margin: 0 16px; padding-bottom: 4px; border-top: ${LINE} }
.winnow-fields > p { padding-top: 12px }
.winnow-field { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 12px; padding: 12px 0 }
.winnow-field + .winnow-field { border-top: ${LINE} }
.winnow-field label { flex: 1; font-size: 13px; font-weight: 500; line-height: 1.5; color: ${color('label-primary')} }
.winnow-field p { width: 100% }
.winnow-input { box-sizing: border-box; width: 176px; height: 34px; padding: 0 12px; border: ${LINE}; border-radius: 8px;
  background: ${color('bg-layer-3')}; font: inherit; font-size: 13px; color: ${color('label-primary')} }
select.winnow-input { appearance: none; padding-right: 28px; cursor: pointer }
select.winnow-input + .winnow-chevron { margin: 0 10px 0 -36px; pointer-events: none }
.winnow-input:focus-visible { outline: none; border-color: ${color('brand-primary')} }
.winnow-input[aria-invalid=true] { border-color: ${color('state-error-primary')} }
.winnow-field :disabled { opacity: .4; cursor: default }
.winnow-switch { appearance: none; width: 36px; height: 20px; margin: 7px 0; border-radius: 10px; background: ${color('border-l4')};
  cursor: pointer }
.winnow-switch::before { content: ''; display: block; width: 16px; height: 16px; margin: 2px; border-radius: 50%; background: white;
  transition: margin .16s }
.winnow-switch:checked { background: ${OURS} }
.winnow-switch:checked::before { margin-left: 18px }`

export const STYLES = SHARED + TAB + CHART + RESULTS + CARD
