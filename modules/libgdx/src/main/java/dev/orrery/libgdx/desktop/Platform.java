package dev.orrery.libgdx.desktop;

import java.util.Map;

/** What the operating system and the environment mean for opening a window. */
record Platform(String osName, Map<String, String> environment, long pid, boolean headless) {
  static Platform current() {
    return new Platform(
        System.getProperty("os.name", ""),
        System.getenv(),
        ProcessHandle.current().pid(),
        Boolean.getBoolean("java.awt.headless"));
  }

  // AWT is not asked: starting it on macOS would take over the thread that GLFW needs.
  boolean hasDisplay() {
    return !headless && (isMac() || isWindows() || hasX11() || isSet("WAYLAND_DISPLAY"));
  }

  boolean hasX11() {
    return !isMac() && !isWindows() && isSet("DISPLAY");
  }

  /**
   * macOS lets only a process's first thread touch windows, and Java runs {@code main} on another
   * unless started with {@code -XstartOnFirstThread}, which it marks in the environment. The async
   * build of GLFW passes its calls to the first thread.
   */
  boolean needsAsyncGlfw() {
    return isMac() && !isSet("JAVA_STARTED_ON_FIRST_THREAD_" + pid);
  }

  private boolean isMac() {
    return osName.startsWith("Mac");
  }

  private boolean isWindows() {
    return osName.startsWith("Windows");
  }

  private boolean isSet(String variable) {
    return !environment.getOrDefault(variable, "").isEmpty();
  }
}
