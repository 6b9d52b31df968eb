// One process, so that every test shares one Chromium. WebKit, which mostly waits, runs beside it.
import "./page.test.js";
import "./opening.test.js";
import "./training.test.js";
import "./input.test.js";
import "./phone.test.js";
import "./access.test.js";
import "./files.test.js";
import "./digits.test.js";
import "./sharing.test.js";
import "./keeping.test.js";
import "./tabs.test.js";
import "./lesson.test.js";
import "./start.test.js";
import "./drill.test.js";
import "./write.test.js";
import "./hosting.test.js";
import "./firefox.test.js";
