package dev.orrery.libgdx.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class PlatformTest {
  @Test
  void linuxHasADisplayOnlyWithX11OrWayland() {
    assertThat(on("Linux", Map.of()).hasDisplay()).isFalse();
    assertThat(on("Linux", Map.of("DISPLAY", "")).hasDisplay()).isFalse();
    assertThat(on("Linux", Map.of("DISPLAY", ":0")).hasDisplay()).isTrue();
    assertThat(on("Linux", Map.of("WAYLAND_DISPLAY", "wayland-0")).hasDisplay()).isTrue();
  }

  @Test
  void windowsAndMacHaveADisplayUnlessJavaIsToldToBeHeadless() {
    assertThat(on("Windows 11", Map.of()).hasDisplay()).isTrue();
    assertThat(on("Mac OS X", Map.of()).hasDisplay()).isTrue();
    assertThat(new Platform("Mac OS X", Map.of(), 7, true).hasDisplay()).isFalse();
  }

  @Test
  void macUsesAsyncGlfwUnlessThisProcessStartedOnTheFirstThread() {
    assertThat(on("Mac OS X", Map.of()).needsAsyncGlfw()).isTrue();
    assertThat(on("Mac OS X", Map.of("JAVA_STARTED_ON_FIRST_THREAD_6", "1")).needsAsyncGlfw())
        .isTrue();
    assertThat(on("Mac OS X", Map.of("JAVA_STARTED_ON_FIRST_THREAD_7", "1")).needsAsyncGlfw())
        .isFalse();
    assertThat(on("Linux", Map.of()).needsAsyncGlfw()).isFalse();
  }

  @Test
  void anXServerOnMacOrWindowsIsNotUsed() {
    assertThat(on("Mac OS X", Map.of("DISPLAY", ":0")).hasX11()).isFalse();
    assertThat(on("Windows 11", Map.of("DISPLAY", ":0")).hasX11()).isFalse();
  }

  private static Platform on(String os, Map<String, String> environment) {
    return new Platform(os, environment, 7, false);
  }
}
