package dev.orrery.scene.spi.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class AtomicFileTest {
  private final AtomicInteger tries = new AtomicInteger();

  @Test
  void aRenameThatIsRefusedForAMomentGoesThrough() throws IOException {
    AtomicFile.withRetries(() -> refuseTheFirst(3));

    assertThat(tries).hasValue(4);
  }

  @Test
  void aRenameThatStaysRefusedFailsWithItsCause() {
    assertThatThrownBy(() -> AtomicFile.withRetries(() -> refuseTheFirst(Integer.MAX_VALUE)))
        .isInstanceOf(AccessDeniedException.class);
  }

  private void refuseTheFirst(int count) throws IOException {
    if (tries.incrementAndGet() <= count) {
      throw new AccessDeniedException("level.json");
    }
  }
}
