package dev.loopsmith.integration;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** A headless browser that reaches no network. */
final class Chromium {
  private static final String PAGE =
      """
      <!doctype html>
      <body><script>
        const lines = [];
        console.info = console.error = line => lines.push(line);
      </script><script src="%s.js"></script><script>
        try {
          main(['browser'], failure => failure && lines.push(String(failure)));
        } finally {
          document.body.textContent = encodeURIComponent(lines.join('\\n'));
        }
      </script></body>
      """;

  private Chromium() {}

  /** Loads a project's {@code index.html}, and returns the body as its scripts leave it. */
  static String bodyOf(Project project, String fragment) throws Exception {
    // Chromium's sandbox refuses root, and the page is our own. Its log would land inside the body.
    return project.run(
        """
        chromium --headless $([ "$(id -u)" != 0 ] || echo --no-sandbox) --user-data-dir=profile \\
          --disable-background-networking --disable-component-update --host-resolver-rules='MAP * ~NOTFOUND' \\
          --dump-dom '%s#%s' >page.html 2>chromium.log || { cat chromium.log; exit 1; }
        sed -n '/<body>/,$p' page.html
        """
            .formatted(project.folder.resolve("index.html").toUri(), fragment));
  }

  /** Returns what a program that TeaVM has compiled into this folder prints, given an argument. */
  static String outputOf(Path folder, String mainClass) throws Exception {
    String body =
        bodyOf(new Project(folder, folder).write("index.html", PAGE.formatted(mainClass)), "");
    return URLDecoder.decode(body.replaceAll("(?s).*<body>|</body>.*", ""), StandardCharsets.UTF_8);
  }
}
