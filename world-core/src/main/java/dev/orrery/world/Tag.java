package dev.orrery.world;

/**
 * A label that objects carry and queries filter by. Tags with one name are equal.
 *
 * <pre>{@code
 * static final Tag ENEMY = new Tag("enemy");
 *
 * rock.addTag(ENEMY);
 * List<GameObject> enemies = world.tagged(ENEMY);
 * }</pre>
 *
 * @param name any text that is not blank
 */
public record Tag(String name) {
  /**
   * Creates a tag.
   *
   * @throws IllegalArgumentException if the name is blank
   */
  public Tag {
    if (name.isBlank()) {
      throw new IllegalArgumentException("A tag's name cannot be blank. Give it a word.");
    }
  }

  @Override
  public String toString() {
    return name;
  }
}
