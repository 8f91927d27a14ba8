import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { shrinkJson } from '../../../src/engine/results/json/index.ts'
import { renderPieces } from '../../../src/engine/results/markers.ts'
import { bash, countedIn, decodeJson, fromTool, lines, rewritten, routed, times } from './routed.ts'

const pretty = (value: unknown): string => JSON.stringify(value, null, 2)
const api = (text: string) => fromTool('mcp__api__list', text)
const job = (id: number) => ({ id, name: `job-${id}`, state: 'done', millis: 100 + id % 50 })

test('fault 11: an array keeps all its items, or says how many went and where they are', () => {
  const hosts = (count: number) => ({ total: count, hosts: times(count, index => `node-${index}`) })
  assert.deepEqual(JSON.parse(rewritten('json', api(pretty(hosts(90)))).view), hosts(90))

  const text = pretty(hosts(9000)), { view, gaps } = rewritten('json', api(text))
  assert.equal(view.match(/"node-\d+"/g)!.length + countedIn(gaps), 9000)
  for (const { from, to } of gaps) for (const line of text.split('\n').slice(from - 1, to)) assert.ok(!view.includes(line.trim()))
  assert.equal(routed(api(text), { lossless: true, oversize: false })!.gaps.length, 0)
})

test('fault 12: null, an empty string and an absent key are three different cells', () => {
  const rows = times(60, id => [{ id, v: null }, { id, v: '' }, { id }][id % 3])
  const { view } = rewritten('json', api(pretty(rows)))
  assert.ok(view.startsWith('[(60 objects as rows of ["id","v"]; - means no such key)\n[0,null]\n[1,""]\n[2,-]\n'))
  assert.equal(decodeJson(view), JSON.stringify(rows))
  const bare = times(90, index => [{ v: null }, { v: '' }, {}][index % 3])
  assert.equal(decodeJson(rewritten('json', api(pretty(bare))).view), JSON.stringify(bare))
})

test('fault 13: numbers, escapes, key order and duplicate keys keep their spelling', () => {
  const record = '{"id":9007199254740993,"price":1.10,"big":1e400,"2":-0,"1":"\\u00e9\\/"}'
  const text = `[${[...times(20, () => record), '{"id":1,"id":2}', '{"price":1,"id":3}'].join()}]`
  const { view } = rewritten('json', api(text.replaceAll(',"', ',\n  "')))
  assert.ok(view.includes('\n[9007199254740993,1.10,1e400,-0,"\\u00e9\\/"]\n'))
  assert.equal(decodeJson(view), text)
})

test('a very large array keeps its ends, its failures and its odd rows', () => {
  const rows: object[] = times(3000, job)
  rows[700] = { ...job(700), state: 'queued' }
  rows[900] = { ...job(900), name: 'build failed: no space' }
  rows[1100] = { ...job(1100), millis: 90_000 }
  rows[1300] = { ...job(1300), retries: 4 }
  rows[1500] = { id: 1500, name: 'job-1500', state: 'done' }
  rows[1700] = { ...job(1700), name: '扣款失败' }
  rows[1900] = { ...job(1900), name: null }
  for (const text of [pretty({ rows }), JSON.stringify(rows), rows.map(row => JSON.stringify(row)).join('\n')]) {
    const { view, gaps } = rewritten('json', api(text))
    const ids = [...view.matchAll(/^(?:\[|\{"id":)(\d+),/gm)].map(([, id]) => Number(id))
    for (const id of [0, 700, 900, 1100, 1300, 1500, 1700, 1900, 2999]) assert.ok(ids.includes(id), `row ${id}`)
    assert.equal(ids.length + countedIn(gaps), 3000)
    assert.ok(view.length < 4000)
  }
})

test('JSON lines and maps of records become tables, and the text around them stays', () => {
  const stream = lines(30, id => JSON.stringify(job(id)))
  assert.equal(decodeJson(rewritten('json', bash('./export', stream)).view), stream)
  const map = Object.fromEntries(times(30, id => [`k${id}`, job(id)]))
  const { view } = rewritten('json', bash('curl -s $API', `HTTP/2 200\n\n${pretty(map)}\n[stderr]\nslow\n[exit code: 28]`))
  assert.match(view, /^HTTP\/2 200\n\n\{\(30 objects as rows of [^]*\n"k29":\[29,"job-29","done",129\]\n\}\n\[stderr\]\nslow\n\[exit code: 28\]$/)
})

test('encoded data in a string is clipped, with its line', () => {
  const data = Buffer.from(times(3000, index => index * 37 % 251)).toString('base64')
  assert.match(rewritten('json', api(pretty({ name: 'logo', data }))).view, /^\{"name":"logo","data":".{24}\[… 3976 characters of line 3 …\]"\}$/)
})

test('an oversize object and an oversize string are cut and counted', () => {
  const { view, gaps } = rewritten('json', bash('cat big.json', pretty(Object.fromEntries(times(5000, id => [`key-${id}`, `value ${id}`])))))
  assert.equal(view.match(/"key-\d+"/g)!.length + countedIn(gaps), 5000)
  assert.match(rewritten('json', api(pretty({ body: 'word '.repeat(20_000), ok: true }))).view, /characters of line 2 …\].*"ok":true\}$/)
})

test('broken and very deep JSON pass as they are', () => {
  const text = pretty(times(50, job))
  for (const broken of [text.slice(0, -20), text.replace('"done"', 'done'), text.replace('},', '},,'), `${text} and more`]) {
    assert.equal(routed(api(broken)), undefined)
  }
  assert.equal(routed(api(`${'[ '.repeat(200_000)}${']'.repeat(200_000)}`)), undefined)
})

test('any view without gaps decodes to the same text', () => {
  const value = fc.jsonValue({ maxDepth: 2, stringUnit: 'binary' })
  const record = fc.record({ identifier: fc.nat(), 'a "long", key': value, '-': value, description: value }, { requiredKeys: ['identifier'] })
  const records = fc.array(fc.oneof({ arbitrary: record, weight: 9 }, fc.dictionary(fc.string(), value)), { minLength: 12, maxLength: 30 })
  let tables = 0
  fc.assert(fc.property(records, value, fc.boolean(), (rows, other, keyed) => {
    const document = { other, rows: keyed ? { ...rows } : rows }
    const view = renderPieces(shrinkJson(pretty(document), 'nothing')!)
    if (view.includes(' as rows of ')) tables++
    assert.equal(decodeJson(view), JSON.stringify(document))
  }), { seed: 1, numRuns: 150 })
  assert.ok(tables > 50)
})
