package dev.orrery.editor.internal.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;

import dev.orrery.editor.TestGame;
import dev.orrery.editor.WindowTestBase;
import dev.orrery.editor.document.Document;
import java.awt.desktop.QuitEvent;
import java.awt.desktop.QuitResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class FilesWindowTest extends WindowTestBase {
  @Test
  void aRecentFileIsOfferedByTheNextEditorAndAsksAboutUnsavedWork() throws Exception {
    Path other = Files.copy(file, folder.resolve("other.scene.json"));
    open();
    choose("Quit");
    await(() -> !window.target().isDisplayable());
    open(TestGame.project(folder), other);
    run(() -> document.commands().create("unsaved", null));

    choose("level.scene.json");
    answer("Save");

    await(() -> file.equals(document.file()));
    assertThat(other).content().contains("unsaved");
  }

  @Test
  void theSystemsQuitAsksAboutUnsavedWorkAndDoesNotEndTheProcess() throws Exception {
    document = new Document(TestGame.project(folder));
    EditorWindow editor = ask(() -> new EditorWindow(document, () -> {}));
    run(() -> editor.show(opened -> opened.open(file)));
    findWindow();
    run(() -> document.commands().create("unsaved", null));
    // A real event cannot be constructed where Java has no desktop support.
    QuitEvent event = mock(QuitEvent.class);
    QuitResponse response = mock(QuitResponse.class);

    editor.systemQuit.handleQuitRequestWith(event, response);
    answer("Cancel");
    verify(response).cancelQuit();
    assertThat(ask(window.target()::isShowing)).isTrue();

    editor.systemQuit.handleQuitRequestWith(event, response);
    answer("Save");
    await(() -> !window.target().isDisplayable());
    assertThat(file).content().contains("unsaved");
  }

  @Test
  void aFileThatChangesOnDiskCanBeReloaded() throws Exception {
    open();
    Files.writeString(file, Files.readString(file).replace("\"cart\"", "\"wagon\""));
    await(() -> window.label("changed on disk").target().isShowing());

    run(() -> window.button("Reload").target().doClick(0));

    await(() -> named("wagon").isAlive());
  }
}
