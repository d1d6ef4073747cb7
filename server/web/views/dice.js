// Rolling any dice, outside every campaign.
import { diceBox } from "../components/dice-box.js";
import { badge, heading } from "../components/parts.js";

export function render() {
  return [
    heading("Dice", {
      below: [badge("unofficial"), " Nothing here is stored or signed, and it counts in no war."],
    }),
    diceBox(),
  ];
}
