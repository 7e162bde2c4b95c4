package dev.orrery.editor.document;

import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Source;
import dev.orrery.snapshot.SavedGames;
import dev.orrery.world.GameObject;
import dev.orrery.world.RunMode;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Runs the edited scene as the game would.
 *
 * <pre>{@code
 * Play play = document.play();
 * play.start();
 * document.advance(0.1);                             // once a frame
 * play.seek(play.firstStep());                       // back to the start, paused
 * play.keepChanges(document.selection().objects());
 * play.stop();
 * }</pre>
 *
 * <p>Play saves the scene to memory and loads that into a new world, so the edited one, its
 * selection and its history are not touched. An exception from game code pauses it. While it is
 * paused the world is presented but not updated.
 */
public final class Play {
  private static final double MAX_FRAME_SECONDS = 0.1;

  // As a float, 1/60 is slightly more than a sixtieth, which must not lose a step.
  private static final double TOLERANCE = 1e-5;

  private final Session session;
  private final History history;
  private final Runnable beforeStart;

  private @Nullable Timeline timeline;
  private boolean paused;
  private double speed = 1;
  private double pendingSteps;

  Play(Session session, History history, Runnable beforeStart) {
    this.session = session;
    this.history = history;
    this.beforeStart = beforeStart;
  }

  /** Says whether play has started and not stopped. It may be paused. */
  public boolean isActive() {
    return session.playing != null;
  }

  /** Says whether play has started and is paused. */
  public boolean isPaused() {
    return paused;
  }

  /**
   * Starts play, or resumes it after a pause.
   *
   * @throws SceneException if the scene cannot be saved, or loaded into a running world
   * @throws IllegalStateException if play has to start while a {@link History.Group} is open
   */
  public void start() {
    if (!isActive()) {
      load();
    }
    setPaused(false);
  }

  /** Pauses play. Outside play it does nothing. */
  public void pause() {
    setPaused(isActive());
  }

  /**
   * Runs one step and pauses, starting play first if need be.
   *
   * @throws SceneException if the scene cannot be saved, or loaded into a running world
   */
  public void step() {
    start();
    pause();
    runStep();
    session.notify(Document.Aspect.HIERARCHY);
  }

  /**
   * Drops the running world, and shows the edited one again. Outside play it does nothing.
   *
   * @throws IllegalStateException if a {@link History.Group} is open
   */
  public void stop() {
    if (isActive()) {
      history.checkNoGroup("stop play");
      end();
      session.notify(Document.Aspect.HIERARCHY);
      session.notify(Document.Aspect.PLAY);
    }
  }

  /** Returns the factor between real time and time in play; 1 at first. */
  public double speed() {
    return speed;
  }

  /**
   * Runs more or fewer steps a second. They keep their length, so the outcome is the same.
   *
   * @throws IllegalArgumentException unless the speed is above 0 and at most 100
   */
  public void setSpeed(double speed) {
    if (!(speed > 0 && speed <= 100)) {
      throw new IllegalArgumentException(
          "The speed must be above 0 and at most 100, but was " + speed + ". To halt, pause.");
    }
    this.speed = speed;
  }

  /** Returns the number of the step that is shown, or 0 outside play. */
  public long currentStep() {
    return timeline == null ? 0 : timeline.current();
  }

  /** Returns the earliest step that {@link #seek} can reach. */
  public long firstStep() {
    return timeline == null ? 0 : timeline.first();
  }

  /** Returns the latest step that {@link #seek} can reach. */
  public long lastStep() {
    return timeline == null ? 0 : timeline.last();
  }

  /** Returns why the running world cannot be rolled back, or null if it can. */
  public @Nullable String whyNotRestorable() {
    return timeline == null ? null : timeline.refusal();
  }

  /**
   * Pauses, and shows an earlier or later step. Going on from there forgets the later ones.
   *
   * @throws IllegalArgumentException if the step is not from {@link #firstStep} to {@link
   *     #lastStep}
   * @throws IllegalStateException outside play, while a {@link History.Group} is open, or if the
   *     world {@linkplain #whyNotRestorable cannot be rolled back}
   */
  public void seek(long step) {
    HostedWorld running = running("seek");
    history.checkNoGroup("seek");
    Timeline line = Objects.requireNonNull(timeline);
    line.checkReachable(step);
    pause();
    running.run(() -> line.seek(step));
    session.notify(Document.Aspect.HIERARCHY);
  }

  /**
   * Gives the edited scene the present state of some running objects, as one edit that can be
   * undone after {@link #stop}. Their children are not included, except that an object that play
   * created is added with all that play created below it. Each goes under its present parent if the
   * scene has that, or is given it now; otherwise it keeps its place in the world.
   *
   * @throws IllegalStateException outside play, or while a {@link History.Group} is open
   * @throws IllegalArgumentException if an object is not in the running world
   */
  public void keepChanges(List<GameObject> objects) {
    HostedWorld running = running("keep changes");
    history.checkNoGroup("keep changes");
    objects.forEach(running::checkOwn);
    history.perform(
        session.edited,
        "Keep Changes",
        changes -> new PlayChangeApplier(running, session.edited, changes).keep(objects));
  }

  void advance(double seconds) {
    HostedWorld running = running("advance");
    if (!paused) {
      double frame = Math.min(seconds, Math.max(MAX_FRAME_SECONDS, session.project.stepSeconds));
      pendingSteps += frame * speed / session.project.stepSeconds;
      long deadline = System.nanoTime() + (long) (MAX_FRAME_SECONDS * 1e9);
      while (pendingSteps >= 1 - TOLERANCE && !paused && isActive()) {
        // A scene too heavy for its speed runs slower, and leaves the editor time to answer.
        pendingSteps = System.nanoTime() - deadline > 0 ? 0 : Math.max(0, pendingSteps - 1);
        runStep();
      }
    }
    float alpha = paused ? 1 : (float) Math.min(1, pendingSteps);
    if (isActive()
        && !running.run(() -> running.world.present(paused ? 0 : (float) seconds, alpha))) {
      pause();
    }
  }

  void end() {
    HostedWorld running = session.playing;
    session.playing = null;
    timeline = null;
    paused = false;
    if (running != null) {
      running.close();
      session.notices.remove(running.loadWarnings);
    }
  }

  private void load() {
    history.checkNoGroup("play");
    // Game code may hang or end the process.
    beforeStart.run();
    HostedWorld running = session.host(RunMode.SIMULATION);
    try {
      reportNew(running.editing.loadCopyOf(session.edited.editing, "play"));
    } catch (RuntimeException refused) {
      running.close();
      session.notices.report(refused);
      throw refused;
    }
    running.selected = session.edited.selected;
    session.edited.editing.roots().forEach(root -> noteFromScene(running, root));
    begin(running, 0);
    pendingSteps = 0;
    session.notify(Document.Aspect.HIERARCHY);
    session.notify(Document.Aspect.PLAY);
  }

  /** Leaves out the warnings that opening the scene has listed already. */
  private void reportNew(List<Problem> warnings) {
    Set<String> listed =
        session.edited.loadWarnings.stream().map(Problem::message).collect(Collectors.toSet());
    session.notices.report(
        warnings.stream().filter(warning -> !listed.contains(warning.message())).toList());
  }

  private void noteFromScene(HostedWorld running, GameObject root) {
    for (GameObject copy :
        running.find(session.edited.idsOf(session.edited.editing.subtree(root)))) {
      running.fromScene.add(copy.id());
    }
  }

  private void begin(HostedWorld running, long step) {
    session.playing = running;
    timeline = new Timeline(running.world, step);
  }

  /** Saves the running game, and loads that into a world of other code. */
  HostedWorld copyInto(Game game, HostedWorld edited) {
    HostedWorld running = running("reload code");
    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    running.world.module(SavedGames.class).save(saved);
    HostedWorld next = game.host(RunMode.SIMULATION, session.notices);
    try {
      next.useFolder(session.assetFolder);
      next.loadWarnings =
          next.world.module(SavedGames.class).load(Source.of("play", saved.toByteArray()));
      next.editing.adoptIds(running.editing, edited.editing);
    } catch (RuntimeException | Error refused) {
      next.close();
      throw refused;
    }
    next.selected = running.selected;
    next.fromScene.addAll(running.fromScene);
    return next;
  }

  /** Goes on in the result of {@link #copyInto}. The earlier steps are lost with their classes. */
  void switchTo(HostedWorld next) {
    HostedWorld old = running("reload code");
    old.close();
    session.notices.remove(old.loadWarnings);
    session.notices.report(next.loadWarnings);
    begin(next, currentStep());
  }

  private void runStep() {
    HostedWorld running = running("step");
    boolean succeeded = running.run(() -> running.world.update(session.project.stepSeconds));
    Objects.requireNonNull(timeline).record();
    if (!succeeded) {
      pause();
    }
  }

  private void setPaused(boolean wanted) {
    if (paused != wanted) {
      paused = wanted;
      pendingSteps = 0;
      session.notify(Document.Aspect.PLAY);
    }
  }

  private HostedWorld running(String action) {
    if (session.playing == null) {
      throw new IllegalStateException("Cannot " + action + " outside play. Call start() first.");
    }
    return session.playing;
  }
}
