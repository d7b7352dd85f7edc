// Trunk runs this after each build of scripts/serve, before it serves the new files.

import { bundleSite } from "./bundle-site.js";

await bundleSite(String(process.env.TRUNK_STAGING_DIR));
