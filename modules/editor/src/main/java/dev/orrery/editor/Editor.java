package dev.orrery.editor;

import com.google.inject.Module;
import dev.orrery.editor.document.Document;
import dev.orrery.editor.document.Project;
import dev.orrery.editor.internal.window.EditorWindow;
import dev.orrery.world.AssetPath;
import java.awt.AWTError;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * Opens the scene editor on a game.
 *
 * <pre>{@code
 * public static void main(String[] args) {
 *   Editor.of(new GameModule()).open(Path.of("level.scene.json"));
 * }
 * }</pre>
 *
 * <p>Each {@code open} shows a window, and returns when the user has closed it. It throws {@link
 * IllegalStateException} if there is no display, and what Guice throws if the game is wired
 * wrongly. A scene that cannot be loaded is not thrown but listed in the window. The editor sets
 * Swing's look and feel for the process. To edit without a window, use {@link Document}.
 */
public final class Editor {
  private final Project project;

  private Editor(Project project) {
    this.project = project;
  }

  /** Returns an editor for the game that these Guice modules make up. */
  public static Editor of(Module... modules) {
    return of(Project.of(modules));
  }

  /** Returns an editor for a game that needs some settings. */
  public static Editor of(Project project) {
    return new Editor(Objects.requireNonNull(project, "project"));
  }

  /**
   * Edits a new scene.
   *
   * @throws IllegalStateException if there is no display, or this is Swing's event thread
   */
  public void open() {
    show(document -> {});
  }

  /**
   * Edits a scene file. If there is none, it edits a new scene that will be saved there.
   *
   * @throws IllegalStateException if there is no display, or this is Swing's event thread
   */
  public void open(Path file) {
    show(
        Files.notExists(file)
            ? document -> document.startNew(file)
            : document -> document.open(file));
  }

  /**
   * Edits a copy of a scene in the game's asset root, such as one inside its jar.
   *
   * @throws IllegalStateException if there is no display, or this is Swing's event thread
   */
  public void open(AssetPath scene) {
    show(document -> document.open(scene));
  }

  private void show(Consumer<Document> first) {
    checkDisplay();
    Document document = new Document(project);
    CompletableFuture<Void> closed = new CompletableFuture<>();
    EventQueue.invokeLater(
        () -> {
          try {
            new EditorWindow(document, () -> closed.complete(null)).show(first);
          } catch (RuntimeException | Error failure) {
            document.close();
            closed.completeExceptionally(failure);
          }
        });
    closed.join();
  }

  private static void checkDisplay() {
    String advice =
        "The editor needs a display, and there is none. Run it on a desktop, or check DISPLAY.";
    if (GraphicsEnvironment.isHeadless()) {
      throw new IllegalStateException(advice);
    }
    try {
      GraphicsEnvironment.getLocalGraphicsEnvironment();
    } catch (AWTError | LinkageError unreachable) {
      throw new IllegalStateException(advice, unreachable);
    }
    if (EventQueue.isDispatchThread()) {
      throw new IllegalStateException(
          "Editor.open waits for its window, so it cannot run on Swing's event thread. Call it from"
              + " another.");
    }
  }
}
