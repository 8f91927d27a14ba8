// The Savings tab and the settings card, in Chromium against a real `dsh web`.
import assert from 'node:assert/strict'
import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { after, afterEach, before, describe, test } from 'node:test'
import type { Browser, Locator, Page } from 'playwright-core'
import { toolResults } from './rig/requests.ts'
import { type Rig, createRig } from './rig/rig.ts'
import type { Web } from './rig/web.ts'
import { type Look, NO_BROWSER, launch, openCard, openPage, openSavings, screenshot } from './web-ui/browser.ts'
import { FILES, FIND_THE_BUG, FIX_THE_BUG, MARKUP, TITLE, bash, providerMeter } from './web-ui/shop.ts'

const figure = (page: Page, name: string): Promise<string | null> => page.locator(`[data-figure=${name}] dd`).first().textContent()

async function openResult(page: Page, label: string): Promise<{ shown: Locator; original: Locator }> {
  const row = page.locator('.winnow-results > li').filter({ has: page.locator('code', { hasText: label }) }).first()
  await row.getByRole('button').click()
  return { shown: row.locator('[data-side=shown]'), original: row.locator('[data-side=original]') }
}

const textIn = (pane: Locator): Promise<string | null> => pane.locator('pre').textContent()

describe('the web UI', { skip: NO_BROWSER }, () => {
  const errors: string[] = [], meter = providerMeter()
  let rig: Rig, web: Web, browser: Browser, sessionId: string

  async function savingsPage(look?: Look): Promise<Page> {
    const page = await openPage(browser, web.url, errors, look)
    await openSavings(page, TITLE)
    return page
  }

  before(async () => {
    rig = await createRig({ installed: ['web'], files: FILES, meter })
    ;[web, browser] = await Promise.all([rig.web(), launch()])
    sessionId = await web.session()
    await web.prompt(sessionId, 'Order totals are a cent short. Find out why.', FIND_THE_BUG)
    await web.command(sessionId, '/focus src/money.ts src/tax.ts test/')
    await web.prompt(sessionId, 'Fix it.', FIX_THE_BUG)
    await web.rpc('session.rename', { sessionId, title: TITLE })
  })
  afterEach(async () => {
    await Promise.all(browser.contexts().map(context => context.close()))
    assert.deepEqual(errors.splice(0), [])
  })
  after(() => Promise.all([browser?.close(), rig?.close()]))

  test('the tab shows the figures of /winnow, the chart, the kinds and the focus', async () => {
    const page = await savingsPage(), text = (await web.command(sessionId, '/winnow'))!.text!
    assert.ok(text.startsWith(`Saved ${await figure(page, 'tokensSaved')} input tokens`), text)
    assert.ok(text.includes(`${await figure(page, 'billSaved')} of the input bill`), text)
    assert.match(text, new RegExp(`Cache hit rate +${await figure(page, 'cacheHitRate')} `))

    const pathOf = async (series: string): Promise<string> => (await page.locator(`path[data-series=${series}]`).getAttribute('d'))!
    const steps = FIND_THE_BUG.length + FIX_THE_BUG.length
    assert.equal((await pathOf('ours')).split('L').length, steps)
    assert.equal((await pathOf('stock')).split('L').length, steps)
    assert.equal((await pathOf('checkpoint')).split('M').length - 1, Number(/(\d+) checkpoint/.exec(text)![1]))
    await page.getByRole('figure').press('End')
    assert.ok((await page.locator('.winnow-tip').textContent())!.includes(`With Winnow${await figure(page, 'context')}`))

    const kinds = await page.locator('.winnow-kinds dt').allTextContents()
    for (const kind of ['Logs', 'Line numbers', 'Plugin overhead', 'Retrievals']) assert.ok(kinds.includes(kind), kind)
    assert.deepEqual(await page.locator('.winnow-focus li').allTextContents(), ['src/money.ts', 'src/tax.ts', 'test/'])
  })

  test('an archived original is shown whole, a page at a time, beside what the model saw', async () => {
    const { shown, original } = await openResult(await savingsPage(), 'npm run test:all')
    assert.equal(await textIn(shown), toolResults(meter.requests).find(({ args }) => args.command === 'npm run test:all')!.text)
    let whole = (await textIn(original))!
    const next = original.getByRole('button', { name: 'Next' })
    assert.ok(whole.length < FILES['.runs/all'].length)
    while (await next.isEnabled()) {
      const before = await original.locator('pre').elementHandle()
      await next.click()
      await before!.waitForElementState('hidden')
      whole += await textIn(original)
    }
    assert.ok(whole.endsWith(FILES['.runs/all']))
  })

  for (const locale of ['en-US', 'zh-CN'] as const) {
    for (const colorScheme of ['light', 'dark'] as const) {
      test(`the tab and the card follow the page: ${locale}, ${colorScheme}`, async () => {
        const page = await savingsPage({ locale, colorScheme }), { shown, original } = await openResult(page, 'npm test')
        assert.match(await textIn(shown) ?? '', /expected 1004 to be 1005/)
        assert.ok((await textIn(original))!.includes(FILES['.runs/unit']))
        assert.equal(await page.locator('.winnow-tab h3').first().textContent(), locale === 'en-US' ? 'Context size per step' : '每一步的上下文大小')
        const red = await page.locator('.winnow-tab').evaluate(tab => Number(/\d+/.exec(getComputedStyle(tab).color)![0]))
        assert.equal(red > 128, colorScheme === 'dark')
        await screenshot(page, `tab-${locale}-${colorScheme}`)
        await openCard(page)
        assert.equal(await page.getByLabel(locale === 'en-US' ? 'Outline depth' : '大纲深度').inputValue(), '3')
        await page.locator('.winnow-card').evaluate(card => card.scrollIntoView())
        await screenshot(page, `card-${locale}-${colorScheme}`)
      })
    }
  }

  test('a new result appears in the open tab, and its markup stays text', async () => {
    const page = await savingsPage(), before = await figure(page, 'tokensSaved')
    await web.prompt(sessionId, 'And the views?', [bash(`sh scripts/test.sh views # ${MARKUP}`), { text: 'One fails.' }])
    const { shown, original } = await openResult(page, 'test.sh views')
    for (const pane of [shown, original]) assert.ok((await textIn(pane))!.includes(MARKUP))
    assert.equal(await page.locator('.winnow-tab img').count(), 0)
    assert.notEqual(await figure(page, 'tokensSaved'), before)
  })

  test('the card explains a bad value, and applies a good one at once', async () => {
    const page = await openPage(browser, web.url, errors)
    await openCard(page)
    const field = (label: string): Locator => page.locator('.winnow-field').filter({ has: page.getByLabel(label) })
    const type = async (label: string, text: string): Promise<void> => {
      await page.getByLabel(label).fill(text)
      await page.getByLabel(label).press('Enter')
    }
    const saved = (): string => readFileSync(join(rig.home, 'settings.yaml'), 'utf8')

    await type('Outline depth', '0')
    assert.equal(await field('Outline depth').getByRole('alert').textContent(), 'Enter a whole number of 1 or more.')
    await type('Pressure threshold', 'half')
    assert.equal(await field('Pressure threshold').getByRole('alert').textContent(), 'Enter a number from 0.001 to 1.')
    await screenshot(page, 'card-errors')

    await type('Price of a cached token', '0.1')
    await field('Price of a cached token').getByText('Saved').waitFor()
    assert.match((await web.command(sessionId, '/winnow'))!.text!, /priced at 0\.1 /)
    await page.getByLabel('Keep politeness').click()
    await field('Keep politeness').getByText('Saved').waitFor()
    await page.getByLabel('Line numbers in file reads').selectOption('all')
    await field('Line numbers in file reads').getByText('Saved').waitFor()
    assert.match(saved(), /winnow:\s+cacheHitPrice: 0\.1\s+keepPoliteness: true\s+lineNumbers: all/)
    assert.doesNotMatch(saved(), /astSkeletonMaxDepth|thresholdRatio/)
    await web.prompt(await web.session(), 'Read it.', [{ tool: 'read', args: { file_path: 'src/quote.ts' } }])
    assert.match(toolResults(meter.requests).at(-1)!.text, /^37: .*\n38: /m)

    await field('Price of a cached token').getByRole('button', { name: 'Reset' }).click()
    await field('Price of a cached token').getByRole('button', { name: 'Reset' }).waitFor({ state: 'detached' })
    assert.equal(await page.getByLabel('Price of a cached token').inputValue(), '0.02')
  })

  test('a page of another origin gets no session text', async () => {
    const ask = (origin: string): Promise<Response> => fetch(`${web.url}/winnow/savings`, {
      method: 'POST', headers: { 'content-type': 'application/json', origin },
      body: JSON.stringify({ type: 'client-request', rpcId: '1', method: 'savings', payload: { sessionId } }),
    })
    assert.deepEqual([(await ask(web.url)).status, (await ask('http://127.0.0.1:1')).status], [200, 403])
  })

  test('after a restart a stored session shows the same, and a lost original is said to be lost', async () => {
    const before = await figure(await savingsPage(), 'tokensSaved')
    await Promise.all(browser.contexts().map(context => context.close()))
    await web.stop()
    web = await rig.web()
    rmSync(join(rig.home, 'dsh-compressor'), { recursive: true })
    const page = await savingsPage()
    assert.equal(await figure(page, 'tokensSaved'), before)
    assert.ok((await textIn((await openResult(page, 'npm test')).original))!.includes(FILES['.runs/unit']))
    assert.match(await textIn((await openResult(page, 'npm run test:all')).original) ?? '', /stored original is gone or damaged/)
  })
})
