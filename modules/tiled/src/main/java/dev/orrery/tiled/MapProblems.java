package dev.orrery.tiled;

import dev.orrery.scene.file.Problem;
import dev.orrery.world.AssetPath;
import dev.orrery.world.asset.Assets;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Collects the problems of one map, and passes each to the world's list of asset problems. */
final class MapProblems implements Consumer<Problem> {
  private static final int MAX_PROBLEMS = 200;

  private final Assets assets;
  private final AssetPath map;
  private final Set<Problem> problems = new LinkedHashSet<>();

  MapProblems(Assets assets, AssetPath map) {
    this.assets = assets;
    this.map = map;
  }

  @Override
  public void accept(Problem problem) {
    if (problems.size() < MAX_PROBLEMS && problems.add(problem) && !isListed(problem)) {
      assets.report(map, describe(problem));
    }
  }

  List<Problem> list() {
    return List.copyOf(problems);
  }

  /** The world lists a file that cannot be opened by itself. */
  private boolean isListed(Problem problem) {
    return problem.line() == 0
        && assets.problems().stream().anyMatch(known -> known.path().equals(map));
  }

  /** An asset problem names its file by itself. */
  private String describe(Problem problem) {
    List<String> where = new ArrayList<>();
    if (!problem.file().equals(map.path())) {
      where.add(problem.file());
    }
    if (problem.line() > 0) {
      where.add("line " + problem.line());
    }
    if (!problem.object().isEmpty()) {
      where.add("object " + problem.object());
    }
    return problem.message()
        + (problem.suggestion().isEmpty() ? "" : " Did you mean \"" + problem.suggestion() + "\"?")
        + (where.isEmpty() ? "" : " (" + String.join(", ", where) + ")");
  }
}
