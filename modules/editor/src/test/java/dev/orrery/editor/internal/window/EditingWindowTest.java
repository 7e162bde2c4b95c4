package dev.orrery.editor.internal.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.orrery.editor.Editor;
import dev.orrery.editor.TestGame;
import dev.orrery.editor.UserInput;
import dev.orrery.editor.WindowTestBase;
import dev.orrery.world.GameObject;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class EditingWindowTest extends WindowTestBase {
  @Test
  void opensEditsPlaysStopsUndoesSavesAndReopens() throws Exception {
    CompletableFuture<Void> session =
        CompletableFuture.runAsync(() -> Editor.of(TestGame.project(folder)).open(file));
    findWindow();
    clickRow(1);
    type("Mover.speed", "2,5");
    type("name", "wagon");
    await(() -> window.target().getTitle().endsWith("level.scene.json *"));

    click("Play");
    await(() -> !window.textBox("Position.x").target().getText().equals("-10"));
    click("Stop");
    awaitText("Position.x", "-10");

    shortcut(KeyEvent.VK_Z);
    awaitText("name", "cart");
    shortcut(KeyEvent.VK_S);
    await(() -> window.target().getTitle().endsWith("level.scene.json"));
    shortcut(KeyEvent.VK_Q);
    await(session::isDone);
    session.join();

    open();
    clickRow(1);
    awaitText("Mover.speed", "2.5");
    awaitText("name", "cart");
  }

  @Test
  void backspaceDeletesObjectsButNotWhileTyping() throws Exception {
    open();
    clickRow(1);
    shortcut(KeyEvent.VK_D);
    awaitText("name", "cart 2");
    shortcut(KeyEvent.VK_F);
    await(() -> window.textBox("search").target().isFocusOwner());
    user.type("\bc");
    awaitText("search", "c");
    user.press(KeyEvent.VK_ESCAPE);
    await(() -> window.list("hierarchy").target().getModel().getSize() == 4);

    clickRow(2);
    user.press(KeyEvent.VK_BACK_SPACE);

    await(() -> document.roots().size() == 3);
  }

  @Test
  void copyPasteAndCutAreEachOneStepOfUndoAndRedo() throws Exception {
    open();
    clickRow(1);
    shortcut(KeyEvent.VK_C);
    shortcut(KeyEvent.VK_V);
    awaitText("name", "cart 2");
    clickRow(0);
    shortcut(KeyEvent.VK_X);
    assertThat(ask(this::rootNames)).containsExactlyInAnyOrder("cart", "cart 2", "guard");

    shortcut(KeyEvent.VK_Z);
    click("Undo");
    assertThat(ask(this::rootNames)).containsExactly("tower", "cart", "guard");
    assertThat(ask(document::isModified)).isFalse();
    user.press(KeyEvent.VK_Z, UserInput.menuKey() | InputEvent.SHIFT_DOWN_MASK);
    assertThat(ask(this::rootNames)).contains("tower", "cart 2");
  }

  @Test
  void whatIsHalfTypedGoesToItsOwnObjectAndIsSaved() throws Exception {
    open();
    clickRow(1);
    typeWithoutEnter("Position.x", "33");
    clickRow(2);
    typeWithoutEnter("Patrol.motto", "never give up");
    shortcut(KeyEvent.VK_S);

    assertThat(ask(() -> named("cart").transform().x())).isEqualTo(33);
    assertThat(ask(() -> named("guard").transform().x())).isEqualTo(12);
    assertThat(file).content().contains("never give up");
  }

  @Test
  void cancellingTheQuestionAboutUnsavedWorkKeepsTheScene() throws Exception {
    open();
    run(() -> document.commands().create("unsaved", null));
    shortcut(KeyEvent.VK_N);
    answer("Cancel");
    assertThat(ask(this::rootNames)).contains("unsaved");

    choose("New");
    answer("Don't Save");
    await(() -> document.roots().isEmpty());
    assertThat(file).content().doesNotContain("unsaved");
  }

  private void typeWithoutEnter(String field, String text) throws InterruptedException {
    click(field);
    awaitFocus(control(field));
    shortcut(KeyEvent.VK_A);
    user.type(text);
  }

  private List<String> rootNames() {
    return document.roots().stream().map(GameObject::name).toList();
  }
}
