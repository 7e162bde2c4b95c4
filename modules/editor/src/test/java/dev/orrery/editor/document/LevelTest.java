package dev.orrery.editor.document;

import dev.orrery.editor.TestGame;
import dev.orrery.world.GameObject;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a document with the test level open. */
abstract class LevelTest {
  @TempDir Path folder;
  Path file;
  Document document;
  Commands commands;
  History history;
  Play play;

  @BeforeEach
  void openTheLevel() throws IOException {
    file = TestGame.writeLevel(folder);
    document = new Document(TestGame.project(folder));
    document.open(file);
    commands = document.commands();
    history = document.history();
    play = document.play();
  }

  @AfterEach
  void close() {
    document.close();
  }

  GameObject named(String name) {
    return TestGame.named(document, name);
  }

  String text() {
    return TestGame.text(document);
  }

  void frames(int count) {
    for (int i = 0; i < count; i++) {
      document.advance(1 / 60.0);
    }
  }
}
