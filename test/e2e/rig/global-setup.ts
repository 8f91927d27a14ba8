// For `node --test-global-setup`: one build and one install serve every test file.
import { installedProfile } from './install.ts'

export async function globalSetup(): Promise<void> {
  await Promise.all([installedProfile('headless'), installedProfile('web')])
}
