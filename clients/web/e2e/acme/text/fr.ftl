create-room = Créer un salon
preview-race = Rejoins une course de { product }
