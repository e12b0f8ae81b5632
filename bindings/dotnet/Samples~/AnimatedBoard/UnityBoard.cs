#if UNITY_2021_3_OR_NEWER
#nullable disable
using UnityEngine;

namespace Matchfall.Samples
{
    /// <summary>Add this to any object of a scene.</summary>
    public sealed class UnityBoard : MonoBehaviour
    {
        private const int Size = 48;

        private Game game;
        private BoardAnimation board;

        private void Awake()
        {
            using Level level = Level.Example("harvest");
            game = level.Start(seed: 7);
            board = new BoardAnimation(game);
        }

        private void Update() => board.Update(Time.deltaTime);

        private void OnGUI()
        {
            if (Event.current.type == EventType.MouseDown)
            {
                Vector2 cell = Event.current.mousePosition / Size;
                board.Click(new Place((int)cell.y, (int)cell.x));
            }
            foreach (BoardAnimation.Sprite sprite in board.Sprites)
            {
                float brightness = sprite.Place == board.Selected ? 0.6f : 1;
                GUI.color = Color.HSVToRGB(sprite.Sign * 0.15f % 1, 0.7f, brightness);
                var square = new Rect(sprite.Column * Size, sprite.Row * Size, Size - 4, Size - 4);
                GUI.DrawTexture(square, Texture2D.whiteTexture);
            }
        }

        private void OnDestroy() => game?.Dispose();
    }
}
#endif
