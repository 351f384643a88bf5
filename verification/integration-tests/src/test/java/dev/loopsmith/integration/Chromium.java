package dev.loopsmith.integration;

/** A headless browser that reaches no network. */
final class Chromium {
  private Chromium() {}

  /** Loads a project's {@code index.html}, and returns the body as its scripts leave it. */
  static String bodyOf(Project project, String fragment) throws Exception {
    // Chromium's sandbox refuses root, and the page is our own.
    return project.run(
        """
        chromium --headless $([ "$(id -u)" != 0 ] || echo --no-sandbox) --user-data-dir=profile \\
          --disable-background-networking --disable-component-update --host-resolver-rules='MAP * ~NOTFOUND' \\
          --dump-dom '%s#%s' | sed -n '/<body>/,$p'
        """
            .formatted(project.folder.resolve("index.html").toUri(), fragment));
  }
}
