package dev.orrery.editor.internal.window;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.document.Draft;
import dev.orrery.editor.internal.access.Internals;
import dev.orrery.editor.internal.port.Finding;
import dev.orrery.editor.internal.port.PrefabCommands;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.scene.file.SceneException;
import dev.orrery.world.AssetPath;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Objects;

/** New, open, save and recover, each of which asks before anything would be lost. */
final class FileActions {
  private static final String CANCEL = "Cancel";

  private final Document document;
  private final PrefabCommands prefabs;
  private final Prompts prompts;
  private final StatusBar status;
  private final Runnable onOpened;

  FileActions(Document document, Prompts prompts, StatusBar status, Runnable onOpened) {
    this.document = document;
    prefabs = Internals.of(document).prefabs();
    this.prompts = prompts;
    this.status = status;
    this.onOpened = onOpened;
  }

  String name() {
    Path file = document.file();
    return file == null ? "Untitled" : String.valueOf(file.getFileName());
  }

  void startNew() {
    if (mayDropScene()) {
      load(() -> document.startNew(null));
    }
  }

  void open() {
    Path file = mayDropScene() ? prompts.askFile(false, suggestion()) : null;
    if (file != null) {
      load(() -> document.open(file));
    }
  }

  void open(Path file) {
    if (mayDropScene()) {
      load(() -> document.open(file));
    }
  }

  void reload() {
    Path file = document.file();
    if (file != null
        && (!document.isModified()
            || confirm("Reload", "Reloading " + name() + " drops your unsaved changes."))) {
      load(prefabs::reload);
    }
  }

  /** Edits a prefab while the scene waits, so there is nothing to ask. */
  void openPrefab(AssetPath prefab) {
    tried("The prefab was not opened", () -> prefabs.open(prefab));
  }

  boolean canGoBack() {
    return !prefabs.waitingNames().isEmpty();
  }

  void back() {
    if (mayDropEdited()) {
      tried("The scene was not opened", prefabs::back);
    }
  }

  void load(Runnable opening) {
    if (tried("The scene was not opened", opening)) {
      onOpened.run();
    }
  }

  boolean save() {
    Path file = document.file();
    if (file == null) {
      return saveAs();
    }
    if (document.isChangedOnDisk() && Files.exists(file)) {
      return confirm(
              "Overwrite",
              "Another program has changed " + name() + ". Saving replaces its changes with yours.")
          && saved(() -> document.saveAs(file));
    }
    return saved(document::save);
  }

  boolean saveAs() {
    Path chosen = prompts.askFile(true, suggestion());
    if (chosen == null) {
      return false;
    }
    Path file = withExtension(chosen);
    if (file.equals(document.file())) {
      return save();
    }
    return (!Files.exists(file) || confirm("Replace", file.getFileName() + " exists already."))
        && saved(() -> document.saveAs(file));
  }

  /** Returns whether the scene and all that wait are saved, or the user has agreed to lose them. */
  boolean mayDropScene() {
    while (mayDropEdited()) {
      if (!prefabs.isAnyWaitingModified()) {
        return true;
      }
      try {
        prefabs.back();
      } catch (SceneException refused) {
        return confirm(
            "Drop",
            "The unsaved changes to %s cannot be saved, since it no longer loads. %s"
                .formatted(
                    String.join(" and ", prefabs.waitingNames()), Finding.summaryOf(refused)));
      }
    }
    return false;
  }

  private boolean mayDropEdited() {
    if (!document.isModified()) {
      return true;
    }
    String answer =
        prompts.ask(
            "Unsaved Changes", "Save the changes to " + name() + "?", "Save", "Don't Save", CANCEL);
    return answer.equals("Save") ? save() : !answer.equals(CANCEL);
  }

  /** Asks about each draft that a crash left, until one is recovered. */
  void offerDrafts() {
    for (Draft draft : document.abandonedDrafts()) {
      String time =
          DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT)
              .format(draft.time().atZone(ZoneId.systemDefault()));
      String answer =
          prompts.ask(
              "Recover Unsaved Work",
              "The editor ended without saving %s. A draft from %s was kept."
                  .formatted(Objects.toString(draft.file(), "an untitled scene"), time),
              "Recover",
              "Discard",
              "Later");
      if (answer.equals("Recover")) {
        load(() -> document.recover(draft));
        return;
      } else if (answer.equals("Discard")) {
        draft.discard();
      }
    }
  }

  private Path withExtension(Path chosen) {
    String name = chosen.toString();
    if (name.endsWith(".json")) {
      return chosen;
    }
    boolean namesKind = name.endsWith(".scene") || name.endsWith(".prefab");
    return Path.of(
        name + (namesKind ? "" : prefabs.isEditingPrefab() ? ".prefab" : ".scene") + ".json");
  }

  boolean confirm(String verb, String consequence) {
    return prompts.ask(verb + "?", consequence, verb, CANCEL).equals(verb);
  }

  private boolean saved(Runnable saving) {
    boolean done = tried(name() + " was not saved", saving);
    if (done) {
      status.show("Saved " + document.file(), Theme.MUTED);
    }
    return done;
  }

  private boolean tried(String title, Runnable action) {
    try {
      action.run();
      return true;
    } catch (SceneException refused) {
      prompts.ask(title, Finding.summaryOf(refused), "OK");
      return false;
    }
  }

  private Path suggestion() {
    Path file = document.file();
    return file != null
        ? file
        : Objects.requireNonNullElse(document.assetFolder(), Path.of(""))
            .resolve("untitled.scene.json");
  }
}
