package dev.orrery.scene;

import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.FormerNames;
import dev.orrery.world.GameObject;
import dev.orrery.world.ObjectId;
import dev.orrery.world.SavedAs;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector2d;
import org.joml.Vector3f;

/** The component types of these tests and of the version-1 fixtures. */
final class Parts {
  private Parts() {}

  enum Mood {
    IDLE,
    @FormerNames("MAD")
    ANGRY,
    FLEEING
  }

  record Stop(Vector3f at, float pause, GameObject marker) {}

  sealed interface Shape {}

  record Circle(float radius) implements Shape {}

  record Box(float width, float height) implements Shape {}

  static final class Spinner extends Component {
    float speed = 2;
  }

  @SavedAs("Gun")
  @FormerNames("Cannon")
  static final class Weapon extends Component {
    @FormerNames("bullets")
    int ammo = 6;

    Mood mood = Mood.IDLE;
    AssetPath sound;
    List<String> notes = new ArrayList<>();
  }

  static final class Links extends Component {
    GameObject target;
    Weapon gun;
    @ObjectId long id;
    List<Stop> route = new ArrayList<>();
    Set<GameObject> friends = new HashSet<>();
    Map<GameObject, Integer> grudges = new LinkedHashMap<>();
    Component[] wired = {};
  }

  static final class Values extends Component {
    boolean flag;
    byte tiny;
    short small;
    int count;
    long big;
    float single;
    double precise;
    char letter = 'a';
    String text = "";
    Integer boxed;
    final Vector3f vector = new Vector3f();
    Vector2d wide = new Vector2d();
    Quaternionf turn = new Quaternionf();
    Matrix4f matrix = new Matrix4f();
    float[] samples = {};
    int[][] grid = {};
    List<Double> doubles = new ArrayList<>();
    EnumSet<Mood> moods = EnumSet.noneOf(Mood.class);
    Map<String, List<Long>> table = new HashMap<>();
    Shape shape;
    transient Thread scratch;
  }

  record Velocity(float x, float y) {}

  record Homing(@ObjectId long target, Mood mood) {}
}
