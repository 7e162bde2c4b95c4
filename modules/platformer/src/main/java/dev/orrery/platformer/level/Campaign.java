package dev.orrery.platformer.level;

import com.google.inject.Inject;
import dev.orrery.managers.registration.ManagedComponent;
import dev.orrery.platformer.score.Score;
import dev.orrery.scene.Scenes;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.OnMessage;
import dev.orrery.world.RunMode;
import dev.orrery.world.field.FileTypes;
import dev.orrery.world.field.Help;
import dev.orrery.world.field.Hidden;
import dev.orrery.world.field.Validates;
import java.util.ArrayList;
import java.util.List;

@ManagedComponent
@Help("Plays the levels in this order, each as the children of this object.")
public final class Campaign extends Component {
  @FileTypes("scene.json")
  List<AssetPath> levels = new ArrayList<>();

  @Hidden private int started;

  private final Scenes scenes;
  private final Score score;

  @Inject
  Campaign(Scenes scenes, Score score) {
    this.scenes = scenes;
    this.score = score;
  }

  @Validates("levels")
  void checkLevels() {
    if (levels.stream().anyMatch(level -> level == null)) {
      throw new IllegalArgumentException("A level has no file. Choose one, or remove it.");
    }
  }

  @Override
  protected void onActivated() {
    GameObject parent = owner().parent();
    if (parent != null && parent.getUp(Campaign.class) != null) {
      throw new IllegalStateException(
          "A level of the campaign has a Campaign itself, which could load levels without end. Take that scene out of the list of levels.");
    }
    // In the editor, a level that was loaded here would be saved into the campaign's own file.
    if (started == 0 && world().runMode() == RunMode.SIMULATION) {
      startNextLevel();
    }
  }

  @OnMessage
  void on(Level.Finished finished) {
    startNextLevel();
  }

  private void startNextLevel() {
    if (started >= levels.size()) {
      score.gameFinished = true;
      return;
    }
    List.copyOf(owner().children()).forEach(GameObject::destroy);
    scenes.load(levels.get(started++), owner()).problems().forEach(System.err::println);
  }
}
