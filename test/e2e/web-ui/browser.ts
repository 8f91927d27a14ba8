// Opens DSH's page in the Chromium that is installed on this machine.
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { type Browser, type Page, chromium } from 'playwright-core'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome']

export const CHROMIUM = process.env.WINNOW_CHROMIUM
  ?? (process.env.PATH ?? '').split(delimiter).flatMap(folder => NAMES.map(name => join(folder, name))).find(path => existsSync(path))

export const NO_BROWSER = !CHROMIUM && 'the web UI is NOT tested: put chromium on PATH, or set WINNOW_CHROMIUM to its path'

export const launch = (): Promise<Browser> => chromium.launch({ executablePath: CHROMIUM!, args: ['--disable-gpu', '--disable-quic'] })

export interface Look {
  readonly locale?: 'en-US' | 'zh-CN'
  readonly colorScheme?: 'light' | 'dark'
}

/** `errors` collects what the page throws. */
export async function openPage(browser: Browser, url: string, errors: string[], look: Look = {}): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 1300 }, locale: 'en-US', ...look })
  page.setDefaultTimeout(60_000)
  page.on('pageerror', error => errors.push(error.message))
  // The host greets a new home with a notice.
  await page.addLocatorHandler(page.getByRole('button', { name: /^(Continue|继续)$/ }), button => button.click())
  await page.goto(url)
  return page
}

export async function openSavings(page: Page, title: string): Promise<void> {
  await page.getByRole('treeitem').filter({ hasText: title }).last().click()
  await page.getByRole('tab', { name: /^(Savings|节省)$/ }).click()
  await page.locator('.winnow-chart').waitFor()
}

export async function openCard(page: Page): Promise<void> {
  await page.getByRole('button', { name: /^(Settings|设置)$/ }).click()
  await page.getByRole('button', { name: /^(Plugins|插件)$/ }).click()
  await page.locator('.winnow-card-head').click()
}

/** With WINNOW_SCREENSHOTS set to a folder, the tests leave pictures there. */
export async function screenshot(page: Page, name: string): Promise<void> {
  const folder = process.env.WINNOW_SCREENSHOTS
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`), animations: 'disabled' })
}
