package dev.orrery.editor.internal.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.orrery.editor.internal.viewport.ViewOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GridSettingsTest {
  @TempDir Path folder;
  private final ViewOptions next = new ViewOptions();

  @Test
  void theNextEditorHasTheLastGoodSizeAndSnapping() {
    Path file = folder.resolve("recovery/grid.txt");
    GridSettings first = new GridSettings(file, new ViewOptions());
    first.setSize("0,5");
    first.setSnap(true);
    assertThatThrownBy(() -> first.setSize("-1")).hasMessageContaining("but was \"-1\"");

    new GridSettings(file, next);

    assertThat(next.gridSize).isEqualTo(0.5);
    assertThat(next.snap).isTrue();
  }

  @Test
  void aDamagedSizeLetsTheGridFollowTheZoom() throws IOException {
    new GridSettings(Files.writeString(folder.resolve("grid.txt"), "size=NaN"), next);

    assertThat(next.gridSize).isZero();
  }
}
