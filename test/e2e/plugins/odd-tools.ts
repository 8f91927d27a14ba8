// Tools whose results have shapes that the host's own tools never give.
import { readFileSync } from 'node:fs'
import { PIXEL } from '../support/texts.ts'

export const inject = ['tools']

export function apply(ctx) {
  const register = (name, execute, render, more = {}) =>
    ctx.tools.register({ name, description: name, parameters: { type: 'object', properties: {} }, output: { schema: {}, render }, execute, ...more })
  const text = value => ({ type: 'text', text: value })
  const withImage = async ({ file }) => ({
    log: readFileSync(file, 'utf8'),
    attachment: await ctx.get('attachments').saveImage({ data: Buffer.from(PIXEL, 'base64'), mediaType: 'image/png' }),
  })
  // The hooks see the bare string. It becomes a block only after them, since the host itself cannot send it.
  register('bare_string', async ({ file }) => readFileSync(file, 'utf8'), (_, value) => value, {
    finalizeContent: (_, { content }) => typeof content === 'string' ? [text(content)] : undefined,
  })
  register('no_blocks', async () => null, () => [])
  register('text_then_image', withImage, (_, { log, attachment }) => [text(log), { type: 'image', attachment }])
  register('image_between', withImage, (_, { log, attachment }) => [text(log), { type: 'image', attachment }, text('After the image.')])
}
