// For `node --test-global-setup`: one build and one install serve every test file.
import { installedProfile } from './install.ts'
import { removeAllScratch } from './scratch.ts'

export async function globalSetup(): Promise<void> {
  try {
    await Promise.all([installedProfile('headless'), installedProfile('web')])
  } catch (error) {
    // The test runner ends here without an `exit` event.
    removeAllScratch()
    throw error
  }
}
