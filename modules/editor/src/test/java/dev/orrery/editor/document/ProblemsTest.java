package dev.orrery.editor.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.editor.TestGame.Bomb;
import dev.orrery.editor.internal.port.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProblemsTest extends LevelTest {
  @Test
  void aProblemOfAFileLeadsWithItsMessage() throws IOException {
    Files.writeString(file, Files.readString(file).replace("\"motto\"", "\"moto\""));

    document.open(file);

    assertThat(first().message()).startsWith("There is no field").endsWith("\"motto\"?");
    assertThat(first().where()).contains("\"guard\"", ", level.scene.json:");
  }

  @Test
  void anExceptionLeadsWithItsMessageAndGoesWhenItsObjectIsEdited() {
    Object bomb = commands.addComponent(named("cart"), Bomb.class);
    play.start();
    frames(3);
    play.stop();
    assertThat(first().message()).isEqualTo("boom");
    assertThat(first().where()).contains("IllegalStateException", "cart");

    commands.edit("Rename", List.of(named("guard")), object -> object.setName("other"));
    assertThat(document.notices().list()).hasSize(1);
    commands.set(named("cart"), bomb, document.typeOf(Bomb.class).property("fuse"), 0);

    assertThat(document.notices().list()).isEmpty();
  }

  @Test
  void aPublishedProblemStaysUntilItIsWithdrawn() {
    document.port.problems().publish("speed", List.of(Finding.error("Too fast.", "cart", 0)));
    document.notices().clear();
    assertThat(document.notices().list())
        .extracting(Notice::message)
        .containsExactly("Too fast. (cart)");

    document.port.problems().withdraw("speed");

    assertThat(document.notices().list()).isEmpty();
  }

  private Finding first() {
    return document.port.problems().entries().get(0).finding();
  }
}
