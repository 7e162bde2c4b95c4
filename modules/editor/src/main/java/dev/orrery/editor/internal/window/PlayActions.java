package dev.orrery.editor.internal.window;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.document.Play;
import dev.orrery.editor.internal.access.Internals;
import dev.orrery.editor.internal.port.Finding;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.sound.Sounds;
import dev.orrery.sound.javasound.JavaSoundDevice;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.function.Consumer;

/** Starts play, after asking if the scene has errors, and keeps its changes. */
final class PlayActions {
  private final Document document;
  private final Play play;
  private final Prompts prompts;
  private final StatusBar status;
  private final Runnable checkValues;
  private final Consumer<Finding> show;
  private WeakReference<World> audible = new WeakReference<>(null);

  /** {@code checkValues} brings the problems up to date, and {@code show} leads the user to one. */
  PlayActions(
      Document document,
      Prompts prompts,
      StatusBar status,
      Runnable checkValues,
      Consumer<Finding> show) {
    this.document = document;
    this.play = document.play();
    this.prompts = prompts;
    this.status = status;
    this.checkValues = checkValues;
    this.show = show;
    document.addListener(aspect -> connectSound());
  }

  /** Each world in play gets a device, which closes with it. */
  private void connectSound() {
    World world = document.world();
    if (play.isActive() && !audible.refersTo(world)) {
      audible = new WeakReference<>(world);
      Sounds sounds = world.findModule(Sounds.class);
      if (sounds != null) {
        sounds.setDevice(new JavaSoundDevice());
      }
    }
  }

  void playOrPause() {
    if (play.isActive() && !play.isPaused()) {
      play.pause();
    } else if (mayPlay()) {
      play.start();
    }
  }

  void step() {
    if (mayPlay()) {
      play.step();
    }
  }

  private boolean mayPlay() {
    if (play.isActive()) {
      return true;
    }
    checkValues.run();
    List<Finding> errors = Internals.of(document).problems().publishedErrors();
    if (errors.isEmpty()) {
      return true;
    }
    String more = errors.size() == 1 ? "" : "\n\nProblems lists " + (errors.size() - 1) + " more.";
    String answer =
        prompts.ask("The Scene Has Errors", errors.get(0) + more, "Show", "Play Anyway", "Cancel");
    if (answer.equals("Show")) {
      show.accept(errors.get(0));
    }
    return answer.equals("Play Anyway");
  }

  void keepChanges() {
    List<GameObject> chosen = document.selection().objects();
    document.play().keepChanges(chosen);
    String what = chosen.size() == 1 ? chosen.get(0).toString() : chosen.size() + " objects";
    status.show(
        "The scene now has the present state of " + what + ". It can be undone after Stop.",
        Theme.GREEN);
  }
}
