package dev.orrery.editor.document;

import com.google.common.base.Throwables;
import com.google.inject.CreationException;
import com.google.inject.Module;
import com.google.inject.spi.Message;
import dev.orrery.editor.internal.port.CodeReload;
import dev.orrery.editor.internal.port.Finding;
import dev.orrery.editor.internal.reload.BuildLoader;
import dev.orrery.editor.internal.reload.BuildWatcher;
import dev.orrery.editor.internal.reload.Builds;
import dev.orrery.editor.internal.reload.CodePath;
import dev.orrery.editor.internal.reload.ContextLoader;
import dev.orrery.editor.internal.reload.NewModules;
import dev.orrery.editor.internal.reload.ReloadException;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.SceneException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Moves a document to a new build. All that can fail is built beside the old worlds first, so a
 * refusal leaves the document as it was.
 */
final class CodeReloader implements CodeReload {
  private static final String PROBLEM_KEY = "code reload";

  private final Session session;
  private final History history;
  private final Commands commands;
  private final Play play;

  private @Nullable Builds builds;
  private @Nullable BuildWatcher watcher;
  private @Nullable BuildLoader running;
  private boolean retriesAfterPlay;

  CodeReloader(Session session, History history, Commands commands, Play play) {
    this.session = session;
    this.history = history;
    this.commands = commands;
    this.play = play;
  }

  @Override
  public boolean watch() {
    if (builds != null) {
      return true;
    }
    Project project = session.project;
    List<Class<?>> known = new ArrayList<>();
    if (project.source != null) {
      known.add(project.source);
    }
    project.modules.forEach(module -> known.add(module.getClass()));
    known.addAll(session.edited.editing.componentTypes());
    CodePath path = CodePath.find(known, project.codePath);
    if (path == null) {
      return false;
    }
    try {
      builds = new Builds(path);
      watcher = new BuildWatcher(builds);
      return true;
    } catch (ReloadException unreadable) {
      session.notices.warn("Code will not be reloaded. " + unreadable.getMessage());
      return false;
    }
  }

  @Override
  public boolean isBuildWaiting() {
    return watcher != null
        && !history.isGrouping()
        && (watcher.hasResult() || (retriesAfterPlay && !play.isActive()));
  }

  @Override
  public Outcome update() {
    if (watcher == null || !isBuildWaiting()) {
      return Outcome.UNCHANGED;
    }
    BuildWatcher.Result found = watcher.take();
    return found == null ? reloadNow() : reload(found);
  }

  @Override
  public Outcome reloadNow() {
    if (builds == null || watcher == null) {
      throw new IllegalStateException(
          "No classes of the game are watched. Name their folders with Project.withCodePath.");
    }
    history.checkNoGroup("reload code");
    BuildWatcher.Result found = BuildWatcher.Result.of(builds);
    watcher.discard();
    return reload(found);
  }

  private Outcome reload(BuildWatcher.Result found) {
    retriesAfterPlay = false;
    session.notices.problems.withdraw(PROBLEM_KEY);
    BuildLoader loader = found.loader();
    if (loader == null) {
      return found.failure() == null ? Outcome.UNCHANGED : refuse(found.failure());
    }
    try {
      ContextLoader.run(loader, () -> switchTo(createGame(loader), loader));
    } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError failure) {
      loader.close();
      return refuse(failure);
    }
    BuildLoader old = running;
    running = loader;
    Objects.requireNonNull(builds).setRunning(loader);
    List.copyOf(session.reloadListeners).forEach(Runnable::run);
    session.notify(Document.Aspect.HIERARCHY);
    session.notify(Document.Aspect.VALUES);
    if (old != null) {
      old.close();
    }
    return Outcome.RELOADED;
  }

  private Game createGame(BuildLoader loader) {
    Project project = session.project;
    if (project.source != null) {
      Project fresh = Project.suppliedBy(NewModules.instantiate(project.source.getName(), loader));
      return new Game(fresh.modules, fresh.worlds, loader);
    }
    List<Module> modules = project.modules.stream().map(m -> NewModules.of(m, loader)).toList();
    return new Game(modules, project.worlds, loader);
  }

  private void switchTo(Game game, BuildLoader loader) {
    HostedWorld edited = session.rebuild(game, session.edited.editing.image());
    HostedWorld playing = null;
    try {
      checkAllNew(edited, loader);
      playing = play.isActive() ? continuePlay(game, edited) : null;
      history.detach();
    } catch (RuntimeException | Error failure) {
      edited.close();
      if (playing != null) {
        playing.close();
      }
      throw failure;
    }
    commands.clipboard.rebuild(game);
    session.game = game;
    if (playing != null) {
      play.switchTo(playing);
    }
    session.replaceEdited(edited);
    // The old code threw these. If the new code does too, they come back.
    session.notices.problems.removeLogged(finding -> !finding.detail().isEmpty());
  }

  private static void checkAllNew(HostedWorld world, BuildLoader loader) {
    for (Class<?> type : world.editing.componentTypes()) {
      if (loader.isOutdated(type)) {
        throw new ReloadException(
            "A module that wraps others still binds the old %s.%s"
                .formatted(type.getName(), NewModules.ADVICE),
            null);
      }
    }
  }

  private HostedWorld continuePlay(Game game, HostedWorld edited) {
    try {
      return play.copyInto(game, edited);
    } catch (RuntimeException failure) {
      retriesAfterPlay = true;
      throw new ReloadException(
          "The state of play cannot be carried over, so the new code waits until you stop. "
              + describe(failure),
          failure);
    }
  }

  private Outcome refuse(Throwable failure) {
    session.notices.problems.publish(
        PROBLEM_KEY,
        List.of(
            new Finding(
                Problem.Severity.WARNING,
                describe(failure) + " The old code goes on running.",
                "code reload",
                failure instanceof ReloadException && failure.getCause() == null
                    ? ""
                    : Throwables.getStackTraceAsString(failure),
                0)));
    return Outcome.REFUSED;
  }

  private static String describe(Throwable failure) {
    if (failure instanceof CreationException wiring) {
      return wiring.getErrorMessages().stream()
          .map(Message::getMessage)
          .collect(Collectors.joining(" "));
    } else if (failure instanceof SceneException refused) {
      return Finding.summaryOf(refused) + ".";
    }
    if (failure instanceof ReloadException) {
      return String.valueOf(failure.getMessage());
    }
    // An error in a static initializer has no message of its own.
    return (failure.getMessage() == null ? Throwables.getRootCause(failure) : failure) + ".";
  }

  void close() {
    if (watcher != null) {
      watcher.close();
    }
    if (running != null) {
      running.close();
    }
  }
}
